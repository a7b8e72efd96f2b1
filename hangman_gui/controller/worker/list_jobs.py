"""The worker's jobs on word lists. Each returns its result, or a sentence that says why there is none."""

from collections.abc import Sequence
from pathlib import Path

from hangman_gui.controller.worker.jobs import Line
from hangman_gui.model import WordList, WordListError
from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.storage.list_snapshots import Snapshot
from hangman_gui.model.storage.lists import StoredList
from hangman_gui.model.words.entries import Unreadable
from hangman_gui.model.words.read_progress import reported_to
from hangman_gui.model.words.source_file import Source
from hangman_gui.translation import tr

Readable = Source | StoredList | Snapshot | str


def read(line: Line, source: Readable) -> WordList | str:
    """The list in a file, in My lists, with a saved game or in a pasted text."""

    def tell(share: float) -> None:
        if line.stopped():
            raise Stopped
        line.tell(share)

    try:
        with reported_to(tell):
            words = _list_in(source)
            # These cached properties are slow too. Once worked out here, they cost the window nothing.
            is_playable = words.lengths and words.keys and words.digest and words.chunks
    except (Unreadable, WordListError) as error:
        return str(error)
    return words if is_playable else tr("There are no words.")


def _list_in(source: Readable) -> WordList:
    if isinstance(source, Snapshot):
        source = source.unpack()
    if isinstance(source, StoredList):
        return WordList.from_text(*source)
    from hangman_gui.model.words.reading.files import name_of, read_pasted

    if isinstance(source, str):
        return WordList.of(read_pasted(source), "")
    words = WordList.read(source.path, source.choices)
    if words.name == name_of(source.path):
        words.name = source.path.stem
    return words


def split(line: Line, source: Source) -> dict[str, StoredList] | str:
    """A list for each category of a file."""
    from hangman_gui.model.words.reading.files import read_file

    try:
        entries = read_file(source.path, source.choices)
    except WordListError as error:
        return str(error)
    return {
        category: StoredList.of(words)
        for category, own in entries.by_category().items()
        if (words := WordList.of(own, category or source.path.stem, entries.keying))
    }


def export(line: Line, lists: Sequence[StoredList], path: Path) -> Path | str:
    """Write one list to a file, or each of many to a new text file in a folder."""
    from hangman_gui.model.words.export import unused_path, write_list

    try:
        for done, stored in enumerate(lists):
            line.tell(done / len(lists))
            file = unused_path(path, stored.name, ".txt") if path.is_dir() else path
            write_list(file, stored.text, stored.name, stored.keying)
    except WordListError as error:
        return str(error)
    return path
