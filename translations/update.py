"""`make translations`: bring each translations/CODE.po up to date with the source, and compile it."""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
SOURCES, COMPILED = ROOT / "translations", ROOT / "hangman_gui/translations"
# What argparse itself prints, for `--help` and for a wrong flag. Python ships no catalogues for it.
ARGPARSE_TEXTS = [
    "usage: ",
    "options",
    "positional arguments",
    "show this help message and exit",
    "show program's version number and exit",
    "%(prog)s: error: %(message)s\n",
    "argument %(argument_name)s: %(message)s",
    "expected one argument",
    "unrecognized arguments: %s",
    "invalid %(type)s value: %(value)r",
    "invalid choice: %(value)r (choose from %(choices)s)",
]


def extract() -> Catalog:
    """Every text of the program: those in the code, and each paragraph of the help pages."""
    template = Catalog()
    for path in sorted((ROOT / "hangman_gui").rglob("*.py"), key=Path.as_posix):
        for context, message in _texts_in(path):
            template.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    for path in sorted((ROOT / "resources").glob("*.md")):
        for paragraph in path.read_text("utf-8").strip().split("\n\n"):
            if not paragraph.startswith("{"):  # It stands for a licence, which is not translated.
                template.add(paragraph, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for message in ARGPARSE_TEXTS:
        template.add(message)
    return template


def _texts_in(path: Path) -> Iterator[tuple[str | None, str | tuple[str, str]]]:
    """Each text with its context, in the file's order. Babel's own extractor misses those in f-strings."""
    calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [str(arg.value) for arg in call.args if isinstance(arg, ast.Constant)]
        match ast.unparse(call.func).rpartition(".")[2], texts:
            case "tr" | "gettext", [message]:
                yield None, message
            case "trn", [singular, plural, *_]:
                yield None, (singular, plural)
            case "trc" | "pgettext", [context, message]:
                yield context, message


def read(language: str) -> Catalog:
    """A language's catalogue, which is empty if it has no file yet."""
    if not (path := SOURCES / f"{language}.po").exists():
        return Catalog(language, project="hangman-gui", fuzzy=False, header_comment="")
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled_path(language: str) -> Path:
    return COMPILED / language / "LC_MESSAGES/hangman-gui.mo"


def compiled(catalogue: Catalog) -> bytes:
    write_mo(data := BytesIO(), catalogue)
    return data.getvalue()


def update(language: str, template: Catalog) -> None:
    catalogue = read(language)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with (SOURCES / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    compiled_path(language).parent.mkdir(parents=True, exist_ok=True)
    compiled_path(language).write_bytes(compiled(read(language)))
    missing = [text for text in catalogue if text.id and not all(text.string or [""])]
    print(f"{language}: {len(catalogue) - len(missing)} of {len(catalogue)} texts are translated")


if __name__ == "__main__":
    texts = extract()
    for code in sys.argv[1:] or sorted(path.stem for path in SOURCES.glob("*.po")):
        update(code, texts)
