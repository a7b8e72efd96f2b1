"""Which sound each move calls for."""

from sitting import Sitting, choose

from hangman_gui.controller.sounds import Cue, cue
from hangman_gui.model.hangman.teams import Hider, Teams
from hangman_gui.model.play.actions import Answer, GiveUp, Guess, Hint, Play, Secret, Tick
from hangman_gui.model.play.dealer import Next
from hangman_gui.model.wordiff.game import Match

HIT, MISS, WIN, LOSS = Cue
LADDER = "cat\ncot\ndot\ndog\ndig\nbig\nbag\nbat"


def heard(sitting, *actions):
    """The cues of every state that the window would be given."""
    states = [sitting.state]
    for action in actions:
        sitting.act(action)
        states.append(sitting.state)
        while request := sitting.pending:
            sitting.resolve(request, request.run())
            states.append(sitting.state)
    return list(filter(None, map(cue, states, states[1:])))


def test_hangman_sounds_each_guess_once_and_the_last_as_the_result():
    sitting = Sitting("cat", lives=2)
    assert heard(sitting, *map(Guess, "czzat"), Guess("b"), Next()) == [HIT, MISS, HIT, WIN]
    assert heard(sitting, Hint(), *map(Guess, "xy")) == [MISS, LOSS]


def test_a_friends_word_ends_as_the_guesser_fared():
    sitting = Sitting("cat", "friend", lives=1)
    assert heard(sitting, Secret("ox"), *map(Guess, "ox")) == [HIT, WIN]
    assert heard(sitting, Next(), Secret("ox"), Guess("z")) == [LOSS]


def test_a_team_that_runs_out_of_time_misses():
    sitting = Sitting("cat", "friend", teams=Teams(("A", "B"), turn_limit=10, hider=Hider.COMPUTER))
    assert heard(sitting, Tick(9), Tick(2), Tick(1), Tick(10), Guess("c")) == [MISS, MISS, HIT]


def test_in_reverse_the_computers_win_is_a_loss():
    sitting = Sitting("aa", "reverse")
    assert heard(sitting, Answer(frozenset({0, 1}))) == [LOSS]


def test_a_ladder_sounds_steps_wrong_words_and_the_end():
    sitting = Sitting(LADDER, "ladder", "wordiff", ends=("cat", "dot"))
    assert heard(sitting, *map(Play, ["zzz", "zzz", "cot", "dot"])) == [MISS, MISS, HIT, WIN]
    assert heard(sitting, choose(ends=("cat", "dot")), GiveUp()) == [LOSS]


def test_a_computers_word_is_silent():
    sitting = Sitting(LADDER, game="wordiff")
    played = len(sitting.board.played)
    assert heard(sitting, Play(sitting.round.game.legal_moves()[0])) == [HIT]
    assert len(sitting.board.played) == played + 2


def test_between_people_a_lost_turn_misses_and_the_end_is_someones_win():
    sitting = Sitting(LADDER, game="wordiff", match=Match({"A": None, "B": None}, turn_limit=10))
    assert heard(sitting, Tick(11), GiveUp()) == [MISS, WIN]
