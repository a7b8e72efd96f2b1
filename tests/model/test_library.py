import os

from hangman_gui.model.storage import CANT_SAVE
from hangman_gui.model.words.library import Library, Stored

PETS = Stored("cat", "Pets", True, "")


def test_a_list_comes_back_as_it_was_put(tmp_path):
    stored = Library(tmp_path, print).put(Stored("#1 Fan\tname: x\nword\nÑu", "A\nname", False, ""))
    assert Library(tmp_path, print).get(stored.list_id) == stored
    assert stored[:3] == ("#1 Fan\tname: x\nword\nÑu", "A name", False)


def test_a_failed_write_leaves_the_old_list_on_disk_and_the_new_one_in_play(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    library = Library(tmp_path, (warnings := []).append)
    old = library.put(PETS)
    monkeypatch.setattr(os, "fsync", full)
    library.put(old._replace(text="dog"))
    assert (library.get(old.list_id).text, Library(tmp_path, print).get(old.list_id)) == ("dog", old)
    assert (warnings, len(list(tmp_path.iterdir()))) == ([CANT_SAVE], 1)


def test_two_copies_that_edit_one_list_lose_neither_edit(tmp_path):
    one = Library(tmp_path, print)
    list_id = one.put(PETS).list_id
    other = Library(tmp_path, print)
    seen = other.get(list_id)
    one.put(seen._replace(text="dog"))
    other.put(seen._replace(text="fox"))
    later = Library(tmp_path, print)
    assert {name: later.get(key).text for key, name in later.names().items()} == {
        "Pets": "dog",
        "Pets 2": "fox",
    }
