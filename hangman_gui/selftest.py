"""`--self-test`: does this installation play correctly?"""

import json
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from hangman_gui.model import Hangman, WordList
from hangman_gui.model.assets import asset
from hangman_gui.model.hangman.game import Turn
from hangman_gui.model.words.catalogue import bundled, catalogue
from hangman_gui.options import parse

# One page that says "cat". The reader finds its objects without a table of their places.
_PDF = """%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Contents 4 0 R/Resources<</Font<</F<</Subtype/Type1/BaseFont/Courier>>>>>>>> endobj
4 0 obj <</Length 22>> stream
BT /F 9 Tf (cat) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
startxref
0
%%EOF"""


def run() -> int:
    """Run every check, print a line for each, and return the exit status."""
    checks: dict[str, Callable[[], None]] = {
        "the worked game": _worked_game,
        "masks": _masks,
        "families": _families,
        "the bundled lists": _bundled_lists,
        "file formats": _file_formats,
        "the window and its worker": _window,
    }
    failures = 0
    for name, check in checks.items():
        try:
            check()
        except Exception as error:
            failures += 1
            print(f"FAILED  {name}: {error!r}")
        else:
            print(f"ok      {name}")
    print("Self-test failed." if failures else "Self-test passed.")
    return min(failures, 1)


def _expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise AssertionError(f"expected {wanted!r}, found {found!r}")


def _split(turn: Turn) -> dict[str, list[str]]:
    return {family.mask: list(family.words) for family in turn.families}


def _played(words: list[str], letters: str) -> Hangman:
    game = Hangman(WordList(words))
    for letter in letters:
        game.guess(letter)
    return game


def _worked_game() -> None:
    worked = json.loads(asset("resources/worked-game.json").read_text("utf-8"))
    game = Hangman(bundled("classroom"), lives=worked["lives"])
    for step in worked["turns"]:
        turn = game.guess(step["guess"])
        _expect((_split(turn), turn.mask), (step["families"], step["chosen"]))
    _expect({"status": game.status, "answer": game.answer, "lives_left": game.lives_left}, worked["result"])


def _masks() -> None:
    _expect(_played(["zymurgy"], "rstne").mask, "____r__")
    _expect(_played(["zymurgy"], "ym").mask, "_ym___y")


def _families() -> None:
    game = _played(["abcd", "abce", "abdg"], "abc")
    _expect(_split(game.turns[-1]), {"abc_": ["abcd", "abce"], "ab__": ["abdg"]})
    _expect(game.mask, "abc_")


def _bundled_lists() -> None:
    for entry in catalogue():
        game = Hangman(entry.load())
        _expect(game.guess(game.keys[0]).letter, game.keys[0])


def _file_formats() -> None:
    """Read a file through each library: a build may have left one behind."""
    word = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    samples = {
        "a.csv": "Word;Clue\r\ncat;purrs",
        "a.kvtml": "<kvtml><e><o>cat</o></e></kvtml>",
        "a.yaml": "[cat]",
        "a.md": "- *cat*",
        "a.rtf": r"{\rtf1 cat}",
        "a.pdf": _PDF,
    }
    with TemporaryDirectory() as folder:
        for name, content in samples.items():
            Path(folder, name).write_bytes(content.encode())
        with ZipFile(Path(folder, "a.docx"), "w") as archive:
            body = "<body><p><r><t>cat</t></r></p></body>"
            archive.writestr("word/document.xml", f'<document xmlns="{word}">{body}</document>')
        WordList(["cat"]).save(Path(folder, "a.xlsx"))
        for path in Path(folder).iterdir():
            _expect(list(WordList.load(path)), ["cat"])


def _window() -> None:
    """Play a guess against Perfect, which takes the worker process."""
    from PySide6.QtWidgets import QAbstractButton, QApplication, QTableView

    from hangman_gui.app import build

    application = QApplication.instance() or QApplication(["hangman-gui", "-platform", "offscreen"])
    with TemporaryDirectory() as home:
        (file := Path(home, "words.txt")).write_text("abbc\nabcb\nabcc\ndddd\neeee\n")
        window = build(parse([str(file), "--opponent", "perfect"]), Path(home))
        try:
            key = window.findChild(QAbstractButton, "key_a")
            table = window.findChild(QTableView, "partitions")
            assert key and table
            key.click()
            given_up = time.monotonic() + 30
            while not table.model().rowCount() and time.monotonic() < given_up:
                application.processEvents()
                time.sleep(0.01)
            _expect((table.model().rowCount(), key.accessibleDescription()), (2, "miss"))
            _expect(window.grab().isNull(), False)
        finally:
            window.close()
