from sitting import Sitting

from hangman_gui.model.words.catalogue import bundled
from hangman_gui.terminal.hangman import FreeScreen, show_families


def test_a_guess_on_a_large_list_prints_twenty_families_and_a_count_of_the_rest(capsys):
    sitting = Sitting(bundled("large"), length=9)
    sitting.guess("e")
    show_families(sitting.board.turn.families)
    *families, rest = capsys.readouterr().out.strip().splitlines()
    assert len(families) == 20
    assert rest.endswith(f": {len(sitting.board.turn.families) - 20}")


def test_a_setup_that_cant_be_won_names_the_lives_that_would_do(capsys):
    for lives in 4, 3:
        FreeScreen(Sitting("bat\ncat\nhat\nmat", lives=lives).board).show(None)
    assert (
        capsys.readouterr().out
        == "This game can't be won with 3 lives. Start with --lives 4 to have enough.\n"
    )
