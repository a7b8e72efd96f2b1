"""What is done only to start quickly: four costs are kept out of the way to the first frame."""

import builtins
import enum
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from typing import Any

_PYSIDE_TOOLS = "shibokensupport.signature.lib"


@contextmanager
def quick_start() -> Iterator[None]:
    """Import Qt and build the window inside this."""
    gc.disable()  # Nearly all that is made now lasts, so no collection need look at it.
    _make_qt_enums_quickly()
    _import_pyside()
    yield
    gc.freeze()
    gc.enable()


def _import_pyside() -> None:
    """Import it without two things that no running program needs.

    One is its writer of .pyi files, which it compiles at each start. The other is its import hook, which
    reads the source of every module in search of `__feature__`.
    """
    usual = getattr(builtins, "__orig_import__", builtins.__import__)

    def without_pyi_writer(name: str, *args: Any, **options: Any) -> Any:
        if name == _PYSIDE_TOOLS:
            for tool in f"{name}.enum_sig", f"{name}.pyi_generator":
                sys.modules.setdefault(tool, module_from_spec(ModuleSpec(tool, None)))
        return usual(name, *args, **options)

    builtins.__import__ = without_pyi_writer
    try:
        import_module("PySide6.QtCore")
    finally:
        builtins.__import__ = usual


def _make_qt_enums_quickly() -> None:
    """Make Qt's enums as the standard library makes its own: unchecked, and four times as fast.

    PySide makes all the enums of a class when the class is first named, and the window needs over 200.
    """
    if sys.version_info >= (3, 14):  # The two names below are private, and were tried up to 3.13.
        return
    usual, simple_enum = vars(enum.EnumType)["_create_"], vars(enum)["_simple_enum"]

    def create(base: type, class_name: str, names: Any, **options: Any) -> Any:
        if options.get("boundary") is enum.KEEP and isinstance(names, list):  # This is how PySide calls.
            return simple_enum(base, boundary=enum.KEEP)(type(class_name, (), dict(names)))
        return usual(base, class_name, names, **options)

    enum.EnumType._create_ = create  # type: ignore[attr-defined]
