"""The slow work on My lists, each piece fit for a `Request`. It imports no Qt."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hangman_gui.model.errors import WordListError
from hangman_gui.model.requests import Stop, report
from hangman_gui.model.storage.list_snapshots import Snapshot
from hangman_gui.model.storage.lists import MyList
from hangman_gui.model.words.export import unused_path, write_list
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr


def text_of(my_list: MyList, stop: Stop) -> str:
    return my_list.text()


def load(my_list: MyList, stop: Stop) -> WordList:
    if words := WordList.from_text(my_list.text(), my_list.name, my_list.keying, my_list.id):
        return words.prepare()
    raise WordListError(tr("There are no words."))


def unpack(snapshot: Snapshot, name: str, list_id: str, stop: Stop) -> WordList:
    return load(MyList(name, snapshot.keying, snapshot.text(), list_id), stop)


def count_words(lists: Sequence[MyList], stop: Stop) -> dict[str, int]:
    """By id. A list that can't be read has no count."""
    counts = {}
    for each in lists:
        with suppress(WordListError):
            counts[each.id] = each.text().count("\n") + 1
    return counts


def export(lists: Sequence[MyList], path: Path, stop: Stop) -> None:
    """Write one list to a file, or each of many to a new text file in a folder."""
    for done, each in enumerate(lists):
        report(done / len(lists))
        file = unused_path(path, each.full_name, ".txt") if path.is_dir() else path
        write_list(file, each.text(), each.name, each.keying)
