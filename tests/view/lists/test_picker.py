from PySide6.QtWidgets import QFileDialog, QMenu

from hangman_gui.app import build, create_window
from hangman_gui.model import catalogue
from hangman_gui.options import Options


def titles(menu):
    return [action.text() for action in menu.actions() if action.text() not in ("", "Open a file…")]


def test_my_lists_come_first_then_each_language_with_its_general_lists_before_its_topics(launch, file):
    player = launch(file("R&D.txt", "lab"))
    menu = player.find("Word list").make_menu()
    assert titles(menu)[:3] == ["R&&D", "Everyday", "British Everyday"]
    [spanish] = (submenu for submenu in menu.findChildren(QMenu) if submenu.title() == "Spanish")
    assert titles(spanish)[:5] == ["Everyday", "First words", "Large", "Animals", "Clothes"]
    assert player.choices("Word list")[0] == "R&D"
    assert len(player.choices("Word list")) == len(catalogue()) + 1
    player.pick("Word list", "Food (French)")
    assert titles(player.find("Word list").make_menu())[:3] == ["R&&D", "Everyday", "First words"]


def test_many_of_my_lists_get_a_menu_of_their_own(launch, file):
    for week in range(7):
        player = launch(file(f"Week {week}.txt", "cat"))
    assert titles(player.find("Word list").make_menu())[:2] == ["My lists", "Everyday"]


def test_choosing_the_list_in_play_keeps_the_game(classroom):
    classroom.type("e")
    classroom.pick("Word list", "Classroom example")
    assert classroom.game.guessed == ("e",)


def test_only_the_first_start_follows_the_locale(qapp, home, launch):
    window = build(Options(locale="pl_PL"), home)
    assert window.game.words.list_id == "pl-everyday"
    window.close()
    window.deleteLater()
    assert launch().find("Word list").accessibleDescription() == "Everyday (Polish)"


def test_create_window_meets_everyday_on_any_system(qapp, home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setattr("hangman_gui.app.user_folders", lambda: (home, home))
    window = create_window([])
    assert window.game.words.list_id == "everyday"
    window.close()
    window.deleteLater()


def test_the_language_flag_gives_a_file_its_keys_even_if_it_was_opened_without(launch, file):
    path = file("nombres.txt", "el niño\nla caña")
    assert "ñ" not in launch(path).game.keys
    player = launch(path, "--language", "es")
    player.settle()
    assert player.find("key_ñ")
    assert player.mask() in ("el ____", "la ____")


def test_the_menu_begins_with_opening_a_file(classroom, file, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(file("pets.txt", "cat"))], ""))
    classroom.find("Word list").make_menu().actions()[0].trigger()
    assert classroom.game.words.name == "pets"
