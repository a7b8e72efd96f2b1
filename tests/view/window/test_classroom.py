import pytest
from PySide6.QtWidgets import QLabel


def look(player):
    window = player.window
    picture = window.controllers.preferences["picture"]
    return window.isFullScreen(), picture, window.dock.isVisible()


CLASSROOM, USUAL = (True, "balloons", False), (False, "gallows", True)


@pytest.mark.parametrize("way_out", ["F5", "Esc", "F11"])
@pytest.mark.parametrize("restart", [False, True])
def test_turned_off_it_restores_what_was_there(launch, way_out, restart):
    player = launch()
    player.window.resize(800, 640)
    player.press("F5")
    if restart:
        player.leave()
        player = launch()
    assert look(player) == CLASSROOM
    player.press(way_out)
    assert (look(player), player.window.height()) == (USUAL, 640)


def test_full_screen_balloons_and_a_hidden_panel_stay_if_they_were_there(launch):
    player = launch()
    player.menu("Balloons")
    for keys in "Ctrl+B", "F11", "F5", "F5":
        player.press(keys)
    assert look(player) == (True, "balloons", False)


def test_what_is_changed_meanwhile_lasts_only_as_long_as_the_classroom(launch):
    player = launch()
    for keys in "Ctrl+B", "F5", "Ctrl+B":
        player.press(keys)
    player.type("e")
    assert player.window.dock.isVisible()
    player.press("F5")
    assert not player.window.dock.isVisible()


def test_the_clue_is_larger(launch, file):
    def size():
        return next(w for w in player.visible(QLabel) if "purrs" in w.text()).fontInfo().pixelSize()

    player = launch(file("a.txt", "cat\tIt purrs"), "--opponent", "honest")
    player.menu("Show the clue")
    usual = size()
    player.press("F5")
    player.until(lambda: size() > 1.5 * usual)


def test_it_leaves_full_screen_though_the_stored_size_does_not_suit_this_screen(launch):
    player = launch()
    player.press("F5")
    player.window.controllers.preferences["geometry"] = ""
    player.press("F5")
    assert look(player) == USUAL
