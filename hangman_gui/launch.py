"""What is done only to start quickly: four costs are kept out of the way to the first frame."""

import builtins
import enum
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from typing import Any

# PySide compiles these at each start. They serve only to explain a wrong call, and to write .pyi files.
_SELDOM_NEEDED = {
    "shibokensupport.signature": ("layout", "parser"),
    "shibokensupport.signature.lib": ("enum_sig", "pyi_generator"),
}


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
    """Import it without its import hook, which reads every module's source in search of `__feature__`."""
    usual = getattr(builtins, "__orig_import__", builtins.__import__)
    waiting = dict(_SELDOM_NEEDED)

    def import_lazily(name: str, *args: Any, **options: Any) -> Any:
        for part in waiting.pop(name, ()):
            _run_when_used(f"{name}.{part}")
        return usual(name, *args, **options)

    builtins.__import__ = import_lazily
    try:
        import_module("PySide6.QtCore")
    finally:
        builtins.__import__ = usual


def _run_when_used(name: str) -> None:
    """Import a module, but run it only once something is asked of it. `LazyLoader` would run it too soon."""
    if name in sys.modules or not (spec := find_spec(name)):
        return
    module = sys.modules[name] = module_from_spec(spec)

    def run(attribute: str) -> Any:
        assert spec.loader
        del vars(module)["__getattr__"]
        spec.name = name  # PySide has renamed it, and looks its source up by this.
        spec.loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = run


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
