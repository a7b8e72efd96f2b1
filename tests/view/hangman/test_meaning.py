def test_honests_clue_has_a_picture_and_the_meaning_stays_at_the_end(launch, file):
    player = launch(file("pets.txt", "hedgehog"), "--opponent", "honest")
    assert "A picture of the word" not in [widget.accessibleName() for widget in player.visible()]
    player.menu("Show the clue")
    picture = player.find("A picture of the word").grab().toImage()
    assert len({picture.pixel(picture.width() // 2, y) for y in range(picture.height())}) > 3
    assert "Clue: " in player.text()
    player.type("hedgo")
    assert player.game.words.definition("hedgehog") in player.text()
    assert player.find("A picture of the word")


def test_a_cheater_gives_neither_clue_nor_picture_before_the_end(launch):
    player = launch("--list", "en-animals")
    assert not player.offers("Show the clue")
    assert "A picture of the word" not in [widget.accessibleName() for widget in player.visible()]


def test_a_typed_letter_that_takes_two_keys_plays_both(launch):
    player = launch("--list", "fr-everyday", "--lives", 9)
    player.type("œ")
    assert player.game.guessed == ("o", "e")
