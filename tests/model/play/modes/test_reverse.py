import pytest
from sitting import Sitting, switch

from hangman_gui.model import Hangman, WordList, forced_misses
from hangman_gui.model.play.actions import Answer, Guess, Mark, Play, Undo
from hangman_gui.model.words.catalogue import bundled


def answer(sitting, word, times=99):
    """Answer truly for a word, until the game ends or no word fits."""
    for _ in range(times):
        if not (sitting.state.result or sitting.board.wants_word):
            sitting.do(Answer(frozenset(n for n, char in enumerate(word) if char == sitting.board.asked)))


def test_with_the_lives_that_flawless_play_needs_the_computer_finds_every_word():
    words = bundled("classroom")
    lives = forced_misses(Hangman(words)).high + 1
    for word in words:
        sitting = Sitting(words, "reverse", lives=lives)
        answer(sitting, word)
        assert (sitting.lines.headline, sitting.board.answer) == ("You lose", word)


@pytest.mark.parametrize(
    ("named", "result"), [(None, "won"), ("vat", "won"), ("zat", "played"), ("dog", "lost")]
)
def test_to_win_the_player_names_a_real_word_that_fits_every_answer(named, result):
    sitting = Sitting(WordList(["bat", "cat", "fat", "hat"], language="en"), "reverse", lives=2)
    while not sitting.board.wants_word:
        kept = sitting.board.possible.split(sitting.board.asked)[0]
        answer(sitting, kept.words[0], times=1)
    sitting.do(Answer(frozenset()))
    assert (sitting.state.result, sitting.board.answer) == ("", "")
    sitting = sitting.restarted()
    sitting.do(Play(named or kept.words[0]))
    assert sitting.record.result == result
    sitting.do(Undo())
    assert sitting.board.wants_word


def test_a_true_word_that_the_list_lacks_is_called_new():
    sitting = Sitting("cat\ncot", "reverse")
    answer(sitting, "czt")
    assert "What was your word?" in sitting.lines.speech.text
    sitting.do(Play("cute"))
    assert sitting.lines.message == "Your word must have 3 letters."
    sitting = sitting.restarted()
    sitting.do(Play(" Czt"))
    assert (sitting.state.result, sitting.board.told, sitting.board.false_letter) == ("played", "czt", "")


@pytest.mark.parametrize(
    ("answered", "news"),
    [("___", "A was false: “aaa” has it in places 1, 2, 3."), ("a_a", "A was false: “aaa” has it in places")],
)
def test_a_false_answer_is_named(answered, news):
    sitting = Sitting("aaa", "reverse")
    answer(sitting, answered)
    sitting.do(Play("aaa"))
    assert (sitting.lines.headline, news in sitting.lines.message) == ("You lose", True)


def test_a_letter_that_was_marked_but_is_not_there_is_named():
    sitting = Sitting("aaa", "reverse")
    answer(sitting, "a__")
    sitting.do(Play("bbb"))
    assert "there is no A in “bbb”" in sitting.lines.message


def test_marks_and_the_question_outlive_a_restart_and_undo_asks_again():
    sitting = Sitting(mode="reverse")
    asked = sitting.board.asked
    sitting.do(Mark(0), Mark(2), Mark(0), Mark(9), Guess("e"))
    assert "Mark the places" in sitting.lines.message
    sitting = sitting.restarted()
    assert (sitting.board.asked, sitting.board.marked) == (asked, {2})
    answer(sitting, "knows", times=1)
    assert sitting.board.asked != asked
    sitting.do(Undo())
    assert (sitting.board.asked, sitting.board.turns) == (asked, ())


@pytest.mark.parametrize("typed", ["Wolf", "der Wolf"])
def test_the_article_that_is_shown_need_not_be_typed(typed):
    sitting = Sitting(WordList(["der Hund"], language="de"), "reverse")
    sitting.do(Answer(frozenset()), Play(typed))
    assert sitting.board.told == "der wolf"


def test_the_length_of_the_players_own_word_does_not_follow_them_to_free_play():
    sitting = Sitting(bundled("everyday"), "reverse", lives=7)
    sitting.do(switch("free"))
    assert (bool(sitting.board.is_fitted), sitting.board.lives_left) == (True, 7)


def test_a_word_that_the_computer_has_not_found_has_no_picture():
    sitting = Sitting(bundled("en-animals"), "reverse", own_length=3, lives=1)
    sitting.do(Answer(frozenset()))
    assert (sitting.state.result, sitting.board.clue, sitting.board.picture) == ("", "", b"")
