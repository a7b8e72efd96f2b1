import os

from hangman_gui.model import WordList
from hangman_gui.model.storage import CANT_SAVE
from hangman_gui.model.words.library import Library, Stored


def pets(text, list_id=""):
    return WordList.from_text(text, "Pets", list_id=list_id)


def test_a_list_comes_back_as_it_was_put(tmp_path):
    words = WordList.from_text("#1 Fan\tname: x\nword\nÑu", "A\nname", fold_accents=False)
    Library(tmp_path, print).put(words)
    assert Library(tmp_path, print).get(words.list_id) == Stored(words.text, "A name", False, words.list_id)


def test_a_failed_write_leaves_the_old_list_on_disk_and_the_new_one_in_play(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    library = Library(tmp_path, (warnings := []).append)
    library.put(words := pets("cat"))
    monkeypatch.setattr(os, "fsync", full)
    library.put(pets("dog", words.list_id))
    assert (library.get(words.list_id).text, Library(tmp_path, print).get(words.list_id).text) == (
        "dog",
        "cat",
    )
    assert (warnings, len(list(tmp_path.iterdir()))) == ([CANT_SAVE], 1)


def test_two_copies_that_edit_one_list_lose_neither_edit(tmp_path):
    one = Library(tmp_path, print)
    one.put(words := pets("cat"))
    other = Library(tmp_path, print)
    other.get(words.list_id)
    one.put(pets("dog", words.list_id))
    other.put(pets("fox", words.list_id))
    later = Library(tmp_path, print)
    assert {name: later.get(list_id).text for list_id, name in later.names().items()} == {
        "Pets": "dog",
        "Pets 2": "fox",
    }
