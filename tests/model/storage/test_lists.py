import os
import stat
import sys
import time

import pytest

from hangman_gui.model.storage.file_trouble import Unsaved
from hangman_gui.model.storage.lists import MyList, MyLists
from hangman_gui.model.words.entries import Role
from hangman_gui.model.words.list_file import Source, format_list, parse_origin
from hangman_gui.model.words.spelling import Keying

PETS = MyList("Pets", Keying(), "cat")
DAY = 24 * 3600


def refuse(*_):
    raise OSError(28, "No space left on device")


def put(library, new):
    library.write(held := library.hold(new))
    return held


def texts(folder):
    return {each.name: each.text() for each in MyLists(folder, pytest.fail).all()}


def former_texts(folder):
    return [each.was.text() for each in MyLists(folder, pytest.fail).former()]


def test_a_list_comes_back_as_it_was_put(tmp_path):
    source = Source("a\nñ\udcff.csv", "cp1250", "\t", "One", False, (Role.CLUE, Role.WORD), "", "One", 7)
    new = MyList("A\nname", Keying(False, "es"), "#1 Fan\tname: x\nword\nÑu", "", "Autumn", source)
    put(MyLists(tmp_path, print), new)
    [back] = MyLists(tmp_path, print).all()
    assert (back.name, back.keying, back.text()) == ("A name", new.keying, new.body)
    assert (back.group, back.source) == ("Autumn", source)


def test_a_name_is_unique_within_its_group(tmp_path):
    library = MyLists(tmp_path, print)
    for group in "", "Spring", "Autumn", "Autumn":
        put(library, PETS._replace(group=group))
    assert [each.full_name for each in library.all()] == [
        *("Pets · Autumn", "Pets (2) · Autumn", "Pets", "Pets · Spring")
    ]


def test_a_failed_write_leaves_the_old_list_on_disk_and_the_new_one_in_play(tmp_path, monkeypatch):
    library = MyLists(tmp_path, print)
    old = put(library, PETS)
    monkeypatch.setattr(os, "fsync", refuse)
    put(library, old._replace(body="dog"))
    library.refresh()
    assert (library.get(old.id).text(), texts(tmp_path)) == ("dog", {"Pets": "cat"})
    assert (library.is_saved(old.id), len(list(tmp_path.iterdir()))) == (False, 1)


def test_two_copies_that_edit_one_list_lose_neither_edit(tmp_path):
    seen = put(one := MyLists(tmp_path, print), PETS)
    other = MyLists(tmp_path, print)
    put(one, seen._replace(body="dog"))
    put(other, seen._replace(body="fox"))
    assert texts(tmp_path) == {"Pets": "dog", "Pets (2)": "fox"}


@pytest.mark.parametrize("refused", ["fsync", "replace"])
def test_what_could_not_be_written_is_written_later_even_if_it_was_replaced(tmp_path, monkeypatch, refused):
    library = MyLists(tmp_path, print, unsaved := Unsaved())
    with monkeypatch.context() as patch:
        patch.setattr(os, refused, refuse)
        put(library, put(library, PETS)._replace(body="dog"))
        library.remove([put(library, PETS._replace(body="hen")).id])
    unsaved.retry()
    assert (bool(unsaved), texts(tmp_path), former_texts(tmp_path)) == (
        False,
        {"Pets": "dog"},
        ["hen", "cat"],
    )


def test_a_list_that_could_not_be_deleted_stays_removed_and_is_deleted_later(tmp_path, monkeypatch):
    library = MyLists(tmp_path, print, unsaved := Unsaved())
    list_id = put(library, PETS).id
    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", refuse)
        library.remove([list_id])
    library.refresh()
    assert library.all() == []
    unsaved.retry()
    assert (texts(tmp_path), former_texts(tmp_path)) == ({}, ["cat"])


@pytest.mark.parametrize("has_links", [True, False])
def test_other_words_are_kept_for_thirty_days_and_a_mere_rename_is_not(tmp_path, monkeypatch, has_links):
    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    library, now = MyLists(tmp_path, print), time.time()
    put(library, put(library, put(library, PETS)._replace(name="Zoo"))._replace(body="dog"))
    monkeypatch.setattr(time, "time", lambda: now + 29.9 * DAY)
    assert former_texts(tmp_path) == ["cat"]
    monkeypatch.setattr(time, "time", lambda: now + 30.1 * DAY)
    assert (former_texts(tmp_path), texts(tmp_path)) == ([], {"Zoo": "dog"})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_lists_are_their_owners_alone_and_so_become_those_of_an_earlier_release(tmp_path):
    library = MyLists(folder := tmp_path / "data/lists", print)
    put(library, put(library, PETS)._replace(body="dog"))
    (folder / "old.txt").write_text(format_list("hen", "Old", Keying()))
    library.refresh()
    assert {stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")} == {0o600, 0o700}


def test_a_draft_left_by_a_kill_is_removed_but_not_one_being_written(tmp_path):
    for name in "old.1.part", "new.2.part":
        (tmp_path / name).write_text("cat")
    os.utime(tmp_path / "old.1.part", (1e9, 1e9))
    MyLists(tmp_path, print)
    assert [path.name for path in tmp_path.iterdir()] == ["new.2.part"]


@pytest.mark.parametrize(
    "line", ["[]", "{}", '{"path": "a", "roles": [1]}', '{"path": "a", "encoding": "x"}']
)
def test_a_damaged_source_is_forgotten(line):
    content = format_list("cat", "Pets", Keying(), "Autumn").replace("\n\n", f"\nsource: {line}\n\n")
    assert parse_origin(content) == ("Autumn", None)


def test_a_backup_keeps_the_id_and_group_but_no_path_and_adds_nothing_twice(tmp_path):
    mine = put(MyLists(tmp_path / "a", print), PETS._replace(group="Autumn", source=Source("/home/me/a.txt")))
    other = MyLists(tmp_path / "b", print)
    assert [other.restore(mine._replace(source=None)) for _ in range(2)] == [mine.id] * 2
    assert [(each.id, each.full_name, each.source) for each in other.all()] == [
        (mine.id, mine.full_name, None)
    ]
    assert "/home/me" not in mine.for_backup()


def test_two_versions_are_both_kept_once_however_often_they_go_to_and_fro(tmp_path):
    school, home = MyLists(tmp_path / "school", print), MyLists(tmp_path / "home", print)
    mine = put(school, PETS)
    home.restore(mine._replace(body="cat"))
    put(home, mine._replace(body="dog"))
    for giver, taker in [(school, home), (home, school)] * 2:
        for each in giver.all():
            taker.restore(each)
    assert texts(tmp_path / "school") == {"Pets": "cat", "Pets (2)": "dog"}
    assert texts(tmp_path / "home") == {"Pets": "dog", "Pets (2)": "cat"}


@pytest.mark.parametrize("list_id", ["../up", "", "everyday", "My list"])
def test_an_id_that_no_file_of_my_lists_can_have_is_replaced(tmp_path, list_id):
    library = MyLists(tmp_path / "lists", print)
    assert len({library.restore(PETS._replace(id=list_id)) for _ in range(2)}) == 1
    assert ([path.name for path in tmp_path.iterdir()], library.get(list_id)) == (["lists"], None)
