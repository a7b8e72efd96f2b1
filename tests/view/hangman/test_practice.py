from PySide6.QtWidgets import QApplication


def practise(launch, file, text, *flags):
    player = launch(file("week.csv", text), "--mode", "practice", *flags)
    player.until(lambda: player.window.game.words.name == "week")
    player.settle()
    return player


def enter(player, typed=""):
    player.type(f"{typed}\n")
    player.settle()


def test_a_bare_word_is_met_covered_written_and_corrected_by_keyboard_alone(launch, file):
    player = practise(launch, file, "believe")
    assert player.find("Balloons") and not player.window.dock.isVisible()
    player.type("belvi")
    assert "You win" in player.window.windowTitle()
    enter(player)
    assert player.find("The right spelling").accessibleDescription() == "believe: b, e, l, i, e, v, e"
    assert QApplication.focusWidget() is player.find("spelling")
    player.type("b")
    assert "The right spelling" not in [widget.accessibleName() for widget in player.visible()]
    enter(player, "eleive")
    assert "You lose" in player.window.windowTitle()
    assert [tile.letter for tile in player.find("Your spelling").tiles if tile.look.name == "MISSED"] == [
        "E",
        "I",
    ]
    assert player.cells("Words to work on")[0][0] == "believe"
    enter(player)
    enter(player, "belvi")
    enter(player)  # It covers the word.
    enter(player, "believe")
    assert "You win" in player.window.windowTitle() and "nothing was missed" in player.text()


def test_enter_goes_on_from_a_written_word_and_presses_no_button(launch, file):
    player = practise(launch, file, "word,clue\nab,one\nba,two\naab,three")
    for _ in range(3):
        enter(player, "ab")
    for right in range(1, 4):
        enter(player, player.window.game.state.board.spelling)
        assert f"{right} of 3 written right" in player.text()
        enter(player)


def test_the_keys_on_screen_write_accents_apostrophes_and_spaces(launch, file):
    player = practise(
        launch, file, "word,clue,category\nl'été indien,warm autumn,seasons", "--language", "fr"
    )
    assert player.find("Clue").accessibleDescription() == "warm autumn · seasons"
    enter(player, "etind")
    for key in "l'étéx":
        player.click(f"key_{key}")
    player.find("Backspace").click()
    player.find("Space").click()
    for key in "indien":
        player.click(f"key_{key}")
    player.click("Check")
    assert "You win" in player.window.windowTitle()


def test_a_list_is_turned_round_marked_and_started_afresh(launch, file):
    player = practise(launch, file, "word,clue\nHund,dog\nKatze,cat")
    player.pick("Direction", "Write the translations")
    player.settle()
    assert player.find("Clue").accessibleDescription() in ("Hund", "Katze") and player.mask() == "___"
    player.click("Mark as known")
    player.reads("0 of 1 written right")
    player.find("Start this list afresh").click()
    player.click("Start afresh")
    player.reads("0 of 2 written right")
