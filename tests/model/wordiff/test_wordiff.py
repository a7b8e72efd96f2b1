from contextlib import suppress
from functools import cache
from random import Random

import networkx
import pytest
from effort import examples
from hypothesis import given
from hypothesis import strategies as st
from wordiff_rules import scan

from hangman_gui.model import IllegalMove, Wordiff, WordList, winning_moves
from hangman_gui.model.requests import Stopped, never
from hangman_gui.model.wordiff.computers import Level, choose_move, knows
from hangman_gui.model.wordiff.game import YOU, Match
from hangman_gui.model.wordiff.graph import Graph, Rarity, graph_of, rarity
from hangman_gui.model.wordiff.matching import NONE, Matching, winning
from hangman_gui.model.wordiff.review import review, unjudged
from hangman_gui.model.wordiff.rules import draw_start
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.text import wordiff_review

WORDS = WordList(["at", "cat", "cot", "côté", "cote", "coat", "Cart", "cog", "dog", "c-t", "cat2", "ca t"])
TWO = "Ann", "Bo"


def test_players_move_in_turn_whatever_the_case_and_spaces():
    game = Wordiff(WORDS, ["Ann", "Bo", "Cy"], start="Cat")
    assert game.legal_moves() == ("cart", "coat", "cot")
    for word in " COAT ", "cot":
        game.play(word)
    assert (game.played, game.word, game.to_move, game.loser, game.reason) == (
        ("cat", "coat", "cot"),
        "cot",
        "Cy",
        None,
        None,
    )


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("at", "too short"),
        ("cut", "not in the list"),
        ("c-t", "not in the list"),
        ("cat", "already played"),
        ("cot", "already played"),
        ("dog", "not one letter away"),
    ],
)
def test_a_wrong_word_loses_or_is_refused(word, reason):
    strict, forgiving = (Wordiff(WORDS, TWO, start="cat", forgiving=flag) for flag in (False, True))
    for game in strict, forgiving:
        game.play("cot")
    strict.play(word)
    assert (strict.loser, strict.reason, strict.played) == ("Bo", reason, ("cat", "cot"))
    assert strict.legal_moves() == ("coat", "cog", "cote", "côté")
    with pytest.raises(IllegalMove, match=reason):
        forgiving.play(word)
    strict.undo()
    assert (strict.moves, strict.loser) == (forgiving.moves, None)


def test_accents_follow_the_list():
    game = Wordiff(WORDS, TWO, start="côté")
    game.play("cot")
    game.play("cote")
    assert game.reason == "already played"
    assert Wordiff(WordList(WORDS, fold_accents=False), TWO, start="cot").legal_moves()[-1] == "cote"


def test_no_move_left_and_giving_up():
    game = Wordiff(WORDS, TWO, start="cog")
    for illegal in game.undo, lambda: game.play("  "):
        with pytest.raises(IllegalMove):
            illegal()
    game.play("dog")
    assert (game.loser, game.reason, game.legal_moves()) == ("Bo", "no move left", ())
    for illegal in game.give_up, lambda: game.play("cot"):
        with pytest.raises(IllegalMove):
            illegal()
    game.undo()
    game.give_up()
    assert (game.loser, game.reason) == ("Ann", "gave up")


def test_the_longest_average_loses_once_time_is_passed_but_a_wrong_word_first():
    game = Wordiff(WORDS, TWO, start="cart", time_limit=10)
    game.play("cat", seconds=4)
    game.play("coat", seconds=6)
    assert game.loser is None
    game.play("cot", seconds=4)
    assert (game.loser, game.reason, game.averages) == ("Bo", "too slow", {"Ann": 4, "Bo": 6})
    game.undo()
    game.play("dog", seconds=1)
    assert (game.loser, game.reason) == ("Ann", "not one letter away")


@pytest.mark.parametrize(
    "arguments",
    [
        *({"players": players} for players in (["A"], "AB", ["A", "A"], ["A", " "], list("ABCDEFG"), [1, 2])),
        *({"start": start} for start in ("at", "cut", "c-t")),
        *({"time_limit": limit} for limit in (0, -1, "1", float("nan"))),
        {"words": WordList(["cat", "dog", "zebra", "zebras"])},
        {"words": ["cat", "cot"]},
    ],
)
def test_bad_arguments(arguments):
    with pytest.raises(ValueError):
        Wordiff(**{"words": WORDS, "players": TWO} | arguments)


def test_winning_moves_are_for_two():
    with pytest.raises(ValueError, match="two"):
        winning_moves(Wordiff(WORDS, ["A", "B", "C"]))


def test_the_first_word_has_room_for_a_game():
    games = [Wordiff(bundled("large"), TWO, seed=seed) for seed in range(50)]
    assert all(len(game.word) in (3, 4) and len(game.legal_moves()) >= 4 for game in games)
    assert len({game.word for game in games}) > 40
    assert Wordiff(bundled("large"), TWO, seed=7).word == games[7].word


@examples(400)
@given(
    st.lists(st.text("abc", min_size=2, max_size=4), max_size=16), st.lists(st.integers(-1, 9), max_size=8)
)
def test_moves_and_wins_agree_with_exhaustive_search(entries, steps):
    words = WordList(["abc", *entries])

    @cache
    def mover_wins(word, used):
        return any(not mover_wins(move, used | {move}) for move in scan(words, [*used, word]))

    game = Wordiff(words, TWO, start="abc")
    for step in [*steps, -1]:
        legal, used = scan(words, game.played), frozenset(game.played)
        assert game.legal_moves() == legal
        assert winning_moves(game) == tuple(move for move in legal if not mover_wins(move, used | {move}))
        with suppress(IllegalMove):
            game.play(legal[step % len(legal)]) if legal and step >= 0 else game.undo()


@pytest.mark.parametrize("seed", range(60))
def test_the_matching_is_maximum_and_knows_the_avoidable_vertices(seed):
    rng = Random(seed)
    graph = networkx.gnm_random_graph(
        size := rng.randint(5, 40), int(size * rng.uniform(0.8, 1.8)), seed=seed
    )
    for _ in range(3):
        networkx.add_cycle(graph, rng.sample(range(size), rng.choice([3, 5])))
    matching = Matching([list(graph[v]) for v in range(size)], range(size))

    def most(without):
        return len(networkx.max_weight_matching(graph.subgraph(set(graph) - without)))

    for removed in set(), set(rng.sample(range(size), 3)), set(rng.sample(range(size), 2)):
        avoidable, pairs = matching.avoidable(removed, lambda: False), most(removed)
        found = {(v, u) for v, u in enumerate(matching.mate) if u != NONE and v < u}
        assert networkx.is_matching(graph, found)
        assert len(found) == pairs
        assert set(filter(avoidable, graph)) == {
            v for v in graph if v not in removed and most(removed | {v}) == pairs
        }


def test_a_stopped_search_goes_on_where_it_was():
    game = Wordiff(WordList(["bat", "cat", "cot", "cots"]), TWO, start="cat")
    with pytest.raises(Stopped):
        winning(game.graph, game.path, lambda: True)
    assert winning_moves(game) == ("bat",)


def test_perfect_wins_every_won_game_against_random_play():
    won = [game for seed in range(90) if winning_moves(game := Wordiff(bundled("common"), TWO, seed=seed))]
    assert len(won) >= 5
    for seed, game in enumerate(won):
        rng = Random(seed)
        while not game.loser:
            game.play(
                choose_move(game.graph, game.path, Level.PERFECT, seed)
                if game.to_move == "Ann"
                else rng.choice(game.legal_moves())
            )
        assert game.loser == "Bo"


def test_in_a_lost_position_perfect_leaves_the_fewest_winning_replies():
    for seed in range(10):
        game = Wordiff(bundled("common"), TWO, seed=seed)
        for move in winning_moves(game)[:1]:
            game.play(move)
        assert not winning_moves(game)
        replies = {move: len(winning(game.graph, [*game.path, move])) for move in game.legal_moves()}
        assert replies[choose_move(game.graph, game.path, Level.PERFECT, 0)] == min(replies.values())


def test_perfect_prefers_a_familiar_word():
    game = Wordiff(WordList(["cat", "caz", "hat", "cqt"]), TWO, start="cat")
    assert {choose_move(game.graph, game.path, Level.PERFECT, seed) for seed in range(9)} == {"hat"}


@pytest.mark.parametrize(("level", "rarest"), [(Level.EASY, Rarity.COMMON), (Level.MEDIUM, Rarity.FAMILIAR)])
def test_a_computer_plays_only_words_it_knows_and_then_gives_up(level, rarest):
    game = Wordiff(bundled("large"), TWO, seed=1)
    while move := choose_move(game.graph, game.path, level, 1):
        assert rarity(game.graph, move) <= rarest or move == game.word[:-1]
        game.play(move)
    assert all(rarity(game.graph, word) > rarest for word in game.legal_moves())


def test_medium_looks_a_move_ahead():
    game = Wordiff(WordList.from_text("cat\ncut\ncup\nhat", "Few", list_id="large"), TWO, start="cat")
    assert {choose_move(game.graph, game.path, Level.MEDIUM, seed) for seed in range(9)} == {"hat"}


def test_on_a_users_list_a_computer_knows_a_seeded_share():
    words = list(bundled("common"))[:1000]
    graph = graph_of(WordList(words))
    easy, again, medium = (
        {word for word in words if knows(graph, word, level, 3)} for level in ("easy", "easy", "medium")
    )
    assert easy == again < medium
    assert 450 < len(easy) < 550


def test_a_list_of_thousands_of_letters_is_not_searched_letter_by_letter(monkeypatch):
    rng, tried, fillings = Random(1), [], Graph._fillings
    idioms = ["".join(chr(0x4E00 + rng.randrange(2500)) for _ in range(4)) for _ in range(3000)]
    near = [idioms[0][:3], idioms[0][:3] + "龍", "龍" + idioms[0]]
    monkeypatch.setattr(Graph, "_fillings", lambda *gaps: tried.extend(found := fillings(*gaps)) or found)
    words = WordList(idioms + near)
    assert draw_start(words, rng) in (idioms[0], *near)
    assert len(tried) < 100 * len(words)  # Every letter in every place would be 10,000 tries a word.
    assert Wordiff(words, TWO, start=idioms[0]).legal_moves() == tuple(sorted(near))


def test_a_pass_leaves_the_word_to_the_next_and_the_first_to_pass_loses_if_all_do():
    game = Wordiff(WORDS, ["Ann", "Bo", "Cy"], start="cat")
    game.pass_turn(10)
    game.play("cot")
    game.pass_turn(10)
    game.pass_turn(10)
    assert (game.played, game.to_move, game.loser) == (("cat", "cot"), "Bo", None)
    game.pass_turn(10)
    assert game.loser == "Cy"


def test_an_accepted_word_counts_for_the_rules_and_the_solver():
    game = Wordiff(WordList(["cat", "cot", "dog"]), TWO, start="cat")
    assert winning_moves(game) == ("cot",)
    assert [word for word in ("cut", "cot", "cog", "c-t", "ca") if game.could_accept(word)] == ["cut"]
    game.accept(["cut"])
    assert (game.legal_moves(), winning_moves(game)) == (("cot", "cut"), ())


def test_the_computers_know_the_forms_of_their_words():
    graph = graph_of(bundled("large"))
    forms = ["cats", "hopes", "boxes", "cried", "stopped", "baking", "bigger", "mice", "ran", "colour"]
    assert [form for form in forms if not knows(graph, form, Level.EASY, 0)] == []
    unused = ["adze", "adzes", "whens", "yous", "hims", "vasts", "cabbed"]
    assert [form for form in unused if knows(graph, form, Level.MEDIUM, 0)] == []


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
@pytest.mark.parametrize(("word", "reply"), [("clefts", "cleft"), ("adzed", "adze"), ("chaos", None)])
def test_a_computer_knows_the_base_of_the_word_just_played(level, word, reply):
    words = WordList.from_text("clefts\ncleft\nadzed\nadze\nchaos\nchao", "Few", list_id="large")
    assert choose_move(graph_of(words), [word], level, 0) == reply


def test_in_another_language_the_computers_know_the_more_frequent_words():
    words = bundled("es-everyday")
    graph, nodes = graph_of(words), [words.in_keys(word) for word in words.text.splitlines()]
    for level, known in (Level.EASY, 0.4), (Level.MEDIUM, 0.9):
        cut = round(len(nodes) * known)
        assert all(knows(graph, node, level, 0) for node in nodes[:cut])
        # A few of the others are spelt like a form of a known word.
        assert sum(knows(graph, node, level, 0) for node in nodes[cut:]) < 0.1 * len(nodes[cut:])


def reviewed(game):
    *_, last = review(game.graph, game.path, unjudged(game), never)
    return last


@pytest.mark.parametrize(
    ("start", "players", "moves", "summary"),
    [
        ("cat", [YOU, "Bo"], "cot cog !", "Your move 1 lost the game. “hat” was a winning word."),
        ("cat", [YOU, "Bo"], "cot cog zzz", "Your move 1 lost the game. “hat” was a winning word."),
        ("cat", ["Bo", YOU], "cot cog dog dig", "Move 1, by Bo, lost the game. “hat” was a winning word."),
        ("cat", [YOU, "Bo"], "!", "Your move 1 lost the game. “hat” was a winning word."),
        ("cat", [YOU, "Bo"], "hat", "No move lost the game: Bo never had a winning word."),
        ("hat", ["Bo", YOU], "cat !", "No move of yours lost the game: you never had a winning word."),
    ],
)
def test_the_review_names_the_move_that_threw_the_win_away(start, players, moves, summary):
    game = Wordiff(WordList(["hat", "cat", "cot", "cog", "dog", "dig"]), players, start=start)
    for word in moves.split():
        game.apply(word.strip("!"))
    assert wordiff_review.summary(reviewed(game), Match(dict.fromkeys(players)), game.words) == summary


def test_the_review_blames_no_move_for_a_loss_on_time():
    game = Wordiff(WordList(["hat", "cat", "cot", "cog"]), TWO, start="cat", time_limit=5)
    game.play("cot", seconds=6)
    assert (game.loser, reviewed(game).losing) == ("Ann", None)


def test_the_review_follows_a_game_through_a_pass():
    game = Wordiff(WordList(["cart", "carts", "parts", "ports"]), TWO, start="cart")
    game.pass_turn(10)
    for word in "carts", "parts", "ports":
        game.play(word)
    last = reviewed(game)
    assert [(step.player, step.replies, step.could_win, step.can_win) for step in last.steps] == [
        ("Ann", 1, True, False),
        ("Bo", 1, True, True),
        ("Ann", 1, False, False),
        ("Bo", 0, True, True),
    ]
    assert (last.losing, last.steps[0].better) == (0, ("carts",))
