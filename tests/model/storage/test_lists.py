import os

import pytest

from hangman_gui.model import WordList
from hangman_gui.model.storage.lists import MyLists, StoredList
from hangman_gui.model.storage.unsaved import Unsaved
from hangman_gui.model.words.entries import Choices, Role
from hangman_gui.model.words.source_file import Source
from hangman_gui.model.words.spelling import Keying

PETS = StoredList("cat", "Pets", Keying(), "")


def refuse(*_):
    raise OSError(28, "No space left on device")


def test_a_list_comes_back_as_it_was_put(tmp_path):
    stored = MyLists(tmp_path, print).put(
        StoredList("#1 Fan\tname: x\nword\nÑu", "A\nname", Keying(False), "")
    )
    assert MyLists(tmp_path, print).get(stored.list_id) == stored
    assert stored[:3] == ("#1 Fan\tname: x\nword\nÑu", "A name", Keying(False))


def test_a_failed_write_leaves_the_old_list_on_disk_and_the_new_one_in_play(tmp_path, monkeypatch):
    library = MyLists(tmp_path, print)
    old = library.put(PETS)
    monkeypatch.setattr(os, "fsync", refuse)
    library.put(old._replace(text="dog"))
    assert (library.get(old.list_id).text, MyLists(tmp_path, print).get(old.list_id)) == ("dog", old)
    assert (library.is_saved(old.list_id), len(list(tmp_path.iterdir()))) == (False, 1)


def test_two_copies_that_edit_one_list_lose_neither_edit(tmp_path):
    one = MyLists(tmp_path, print)
    list_id = one.put(PETS).list_id
    other = MyLists(tmp_path, print)
    seen = other.get(list_id)
    one.put(seen._replace(text="dog"))
    other.put(seen._replace(text="fox"))
    later = MyLists(tmp_path, print)
    assert {name: later.get(key).text for key, name in later.names().items()} == {
        "Pets": "dog",
        "Pets 2": "fox",
    }


def test_a_list_keeps_its_language(tmp_path):
    stored = MyLists(tmp_path, print).put(PETS._replace(keying=Keying(language="es")))
    assert MyLists(tmp_path, print).get(stored.list_id).keying.language == "es"


@pytest.mark.parametrize("refused", ["fsync", "replace"])
def test_a_list_that_could_not_be_written_is_written_later(tmp_path, monkeypatch, refused):
    library = MyLists(tmp_path, print, unsaved := Unsaved())
    with monkeypatch.context() as patch:
        patch.setattr(os, refused, refuse)
        stored = library.put(PETS)
        library.remove(library.put(PETS).list_id)
    unsaved.retry()
    assert (library.is_saved(stored.list_id), bool(unsaved)) == (True, False)
    assert MyLists(tmp_path, print).names() == {stored.list_id: "Pets"}


def test_a_list_that_could_not_be_deleted_stays_removed_and_is_deleted_later(tmp_path, monkeypatch):
    library = MyLists(tmp_path, print, unsaved := Unsaved())
    list_id = library.put(PETS).list_id
    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", refuse)
        library.remove(list_id)
    assert (library.twin_of(PETS), library.names()) == (None, {})
    unsaved.retry()
    assert list(tmp_path.iterdir()) == []


def test_a_file_with_a_long_name_is_known_again(tmp_path):
    library, words = MyLists(tmp_path, print), WordList.from_text("cat", "Spelling  words " * 5)
    assert library.put(StoredList.of(words)) == library.twin_of(StoredList.of(words))


def test_a_draft_left_by_a_kill_is_removed_but_not_one_being_written(tmp_path):
    for name in "old.1.part", "new.2.part":
        (tmp_path / name).write_text("cat")
    os.utime(tmp_path / "old.1.part", (1e9, 1e9))
    MyLists(tmp_path, print)
    assert [path.name for path in tmp_path.iterdir()] == ["new.2.part"]


def test_a_list_remembers_its_file_and_how_it_was_read(tmp_path):
    source = Source(
        tmp_path / "a\nñ.csv", Choices("cp1250", "\t", "One", False, roles=(Role.CLUE, Role.WORD)), ""
    )
    library = MyLists(tmp_path, print)
    stored = library.put(library.put(PETS, source)._replace(name="Renamed"))
    later = MyLists(tmp_path, print)
    assert (later.source_of(stored.list_id), later.made_from(source.path)) == (source, [stored.list_id])


@pytest.mark.parametrize(
    "line", ["", "[]", "{}", '{"path": "a", "roles": [1]}', '{"path": "a", "encoding": "x"}']
)
def test_a_damaged_source_is_forgotten(line):
    assert Source.decode(line) is None
