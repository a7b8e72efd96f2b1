"""The catalogues, and the choice of the interface's language."""

import re
from collections import Counter
from datetime import date
from string import Formatter

import pytest
import update
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu
from shiboken6 import isValid
from test_cli import run

from hangman_gui import translation
from hangman_gui.translation import tr, trn

LANGUAGES = sorted(path.stem for path in update.SOURCES.glob("*.po"))


def placeholders(text):
    named = (name for _, name, _, _ in Formatter().parse(text) if name is not None)
    return {*named, *re.findall(r"%(?:\(\w+\))?[sr]", text)}


def faults(english, translated, plural):
    wanted, found = placeholders(english), placeholders(translated)
    if found != wanted and not (plural and found == wanted - {"n"}):
        yield "placeholders"
    if Counter(english)["&"] != Counter(translated)["&"]:
        yield "menu key"
    if english.endswith(" ") != translated.endswith(" "):
        yield "space at the end"


@pytest.mark.parametrize(
    ("translated", "fault"),
    [("&No {leter}", "placeholders"), ("&No", "placeholders"), ("No {letter}", "menu key")],
)
def test_a_wrong_translation_is_found(translated, fault):
    assert list(faults("&No {letter}", translated, plural=False)) == [fault]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_translation_keeps_its_placeholders_and_is_compiled(language):
    catalogue = update.read(language)
    for text in filter(lambda text: text.id, catalogue):
        english, forms = (text.id[1], text.string) if text.pluralizable else (text.id, [text.string])
        assert not text.pluralizable or len(forms) == catalogue.num_plurals
        for form in filter(None, forms):
            assert list(faults(english, form, text.pluralizable)) == [], form
    compiled = update.compiled_path(language).read_bytes()
    assert compiled == update.compiled(catalogue), "Run `make translations`."


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        ("pt_PT.UTF-8", "pt"),
        ("de-AT", "de"),
        ("RU", "ru"),
        ("sv_SE", "en"),
        ("C", "en"),
        ("", "en"),
        ("../x", "en"),
    ],
)
def test_a_locale_finds_its_language(locale, language):
    assert translation.match(locale) == language


def test_plurals_numbers_and_dates_follow_the_language_and_what_is_missing_stays_english():
    translation.use("ru")
    lives = [trn("{n} life", "{n} lives", n) for n in (1, 3, 5, 21)]
    assert lives == ["1 жизнь", "3 жизни", "5 жизней", "21 жизнь"]
    translation.use("de")
    assert (
        tr("On {day}: {many}, {part}", day=date(2026, 3, 1), many=12345, part=2.5)
        == "On 01.03.2026: 12.345, 2,5"
    )


def test_the_command_follows_the_system_until_told_otherwise():
    assert "Aufruf" in run("--help", LANGUAGE="de_DE").stdout
    assert "usage" in run("--help", "--interface", "en", LANGUAGE="de_DE").stdout
    assert run("--interface", "xx").returncode == 2


def test_the_terminal_takes_its_english_commands_in_every_language():
    printed = run(
        "--text", "--list", "classroom", "--length", 5, "--interface", "ru", typed="a\nundo\nhint\n"
    ).stdout
    assert printed.count(": 43\n") == 3
    assert "Подсказка" in printed


def change_language(player, name):
    old, before = player.window, QApplication.topLevelWidgets()
    for menu in old.findChildren(QMenu):
        menu.aboutToShow.emit()
    player.menu(name)
    player.until(lambda: not isValid(old))
    [player.window] = [
        each
        for each in QApplication.topLevelWidgets()
        if isinstance(each, QMainWindow) and each not in before
    ]


def test_the_menu_changes_the_language_and_the_game_goes_on(classroom, launch):
    classroom.type("aeio")
    change_language(classroom, "Deutsch")
    assert classroom.window.game.state.board.possible.mask == "__o__"
    assert classroom.window.menuBar().actions()[-1].text().replace("&", "") == "Hilfe"
    assert QApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    assert "There is" not in classroom.text()
    assert launch().offers("New game")  # A program that drives the window meets English.


def test_a_change_of_language_keeps_what_waits_to_be_saved(launch, home, file):
    home.write_text("a file where the folder should be")
    player = launch(file("a.txt", "cat\ncot\ncart\ncarts"), "--length", 3)
    player.type("c")
    player.click("Wordiff")
    change_language(player, "Deutsch")
    change_language(player, "English")
    assert "can't be saved" in player.text()
    player.click("Hangman")
    player.type("t")
    player.menu("Dark")
    home.unlink()
    player.leave()
    again = launch()
    assert (again.mask(), again.my_lists()) == ("c_t", ["a"])


def test_a_change_of_language_keeps_the_player_though_another_window_has_chosen_one(classroom, launch):
    players = launch().window.controllers.records.players
    players.choose(players.add("Ann"))
    change_language(classroom, "English")
    assert classroom.offers("Player 1")


def test_the_worker_speaks_the_interfaces_language(launch, file):
    player = launch(file("a.xlsx", "junk"), "--interface", "ru")
    player.settle()
    assert re.search("a.xlsx.* [а-я]+ ", player.text())


def test_today_is_reached_from_a_daily_game_in_the_new_language(launch):
    player = launch("--mode", "daily")
    change_language(player, "Deutsch")
    player.press("Ctrl+N")
    assert player.window.place.name == "TODAY"


def test_an_ending_changes_its_language_too(classroom):
    classroom.type("aeioknlws")
    change_language(classroom, "Deutsch")
    assert "Gewonnen" in classroom.text().splitlines()
