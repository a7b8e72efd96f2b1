"""Together: two friends take turns to hide a word, or teams guess a person's, a list's or the computer's."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from msgspec import structs

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.hangman.lexicon import Family, lexicon_of
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent, Rules
from hangman_gui.model.hangman.teams import Hider, Scores, Teams
from hangman_gui.model.play.actions import Action, Guess, Move, Secret
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound, saved_rules
from hangman_gui.model.play.modes.free import draw, setup_for
from hangman_gui.model.play.round import Choices, Context, Result, Summary
from hangman_gui.model.requests import Request, Stop, is_small
from hangman_gui.model.storage.saved_games import SavedSecret, SavedTogether
from hangman_gui.model.words.entries import LONGEST
from hangman_gui.model.words.meanings import with_gap
from hangman_gui.model.words.spelling import USUAL_KEYING, one_line, tidy
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr, trc, trn

# A word in another script gets one of these alphabets. One picked by its letters (ß: German) would be a clue.
LANGUAGE_OF_EACH_SCRIPT = "en", "ru", "el", "he", "ko"
UNSET = SavedSecret("a", "", None)  # Until the word is set, a game that nobody sees stands in for it.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class TogetherBoard(HangmanBoard):
    scores: Scores
    teams: Teams
    wants_word: bool  # A person has yet to set it.
    match_length: int  # In words. It is 0 unless they come from the list.


class Together(HangmanRound[TogetherBoard]):
    """Where a person sets the word, that is the first move. Only the computer's word has hints."""

    id, shape, series = "friend", SavedTogether, True
    saved: SavedTogether

    def __init__(self, saved: SavedTogether, words: WordList) -> None:
        hider = saved.teams.hider
        self._by_person = hider in (Hider.FRIENDS, Hider.PERSON)
        super().__init__(saved, words, _alone(saved.secret or UNSET, words) if self._by_person else words)
        self.has_hints = self.has_review = hider is Hider.COMPUTER
        self.turn_limit = None if hider is Hider.FRIENDS else saved.teams.turn_limit
        self.timed = bool(self.turn_limit)
        saved.clue_shown |= hider is Hider.LIST
        saved.passes = tuple(sorted(turn for turn in saved.passes if turn <= len(saved.moves)))

    @staticmethod
    def title() -> str:
        return trc("mode", "Together")

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        words, teams, setup, secret = context.words, context.choices.teams, setup_for(context), None
        setup.lives = setup.lives or USUAL_LIVES
        if teams.hider is Hider.COMPUTER:
            rules = draw(context, setup.length or None)
        elif teams.hider is Hider.LIST:
            if context.replaces:  # Nobody has touched the last word, so it may still come.
                teams = replace(teams, played=teams.played[:-1])
            is_through = len(teams.played) >= _match_length(teams, words)
            if is_through and last and last.words.digest == words.digest:
                # Its last word was skipped, and the match must still end with its result.
                return await cls.replay(structs.replace(last.to_saved(), gave_up=True), words)
            if is_through or not last or last.words.list_id != words.list_id:
                teams = teams.afresh()
            seed, quick = context.rng.getrandbits(32), is_small(len(words.text))
            word = await Request(unplayed_word, words, teams.played, seed, quick=quick)
            rules = Rules(word, setup.lives, Opponent.HONEST)
        else:
            secret = last.saved.secret if last and context.replaces else None
            rules = _rules(_alone(secret or UNSET, words), setup.lives)
        saved = SavedTogether(rules=saved_rules(rules), moves=[], setup=setup, secret=secret, teams=teams)
        return await cls.replay(saved, words)

    def next_choices(self, choices: Choices) -> Choices:
        """The points are kept, even of a game that is left, and the next team opens or friend hides."""
        teams, setup = self.saved.teams, self.saved.setup
        if self.result if teams.hider is Hider.FRIENDS else self.begun:
            teams = replace(teams, points=self._scores().points, first=(teams.first + 1) % len(teams.names))
        if teams.hider is Hider.LIST:
            played = *teams.played, self.game.rules.word
            teams = teams.afresh() if self._match_is_over else replace(teams, played=played)
        elif teams.hider is Hider.COMPUTER:
            choices = replace(choices, length=setup.length, opponent=setup.opponent)
        return replace(choices, lives=setup.lives, teams=teams)

    @property
    def result(self) -> Result:
        """None of the people who score is the player whose statistics these are."""
        return super().result and Result.PLAYED

    @property
    def undoable(self) -> bool:
        return self.begun or bool(self.saved.passes)

    @property
    def _wants_word(self) -> bool:
        return self._by_person and not self.saved.secret

    @property
    def _match_is_over(self) -> bool:
        teams = self.saved.teams
        return bool(self.result) and 0 < _match_length(teams, self.words) <= len(teams.played) + 1

    async def play(self, move: Move) -> None:
        if not self._wants_word:
            await super().play(move)
        elif isinstance(move, Secret):
            alone = _alone(secret := SavedSecret(move.word, move.clue, move.language), self.words)
            self.game = Hangman.replay(alone, _rules(alone, self.game.rules.lives))
            self.saved.secret, self.saved.rules = secret, saved_rules(self.game.rules)
        elif isinstance(move, Guess):
            raise IllegalMove(tr("Type your whole word."))

    def tick(self, seconds: float) -> bool:
        return not self._wants_word and super().tick(seconds)

    def pass_turn(self) -> None:
        self.saved.passes += (len(self.game.turns),)

    def undo(self) -> None:
        """Take back a guess or a pass, and give that team its whole time again."""
        self.turn_seconds = 0
        if len(self.game.turns) in self.saved.passes:
            self.saved.passes = self.saved.passes[:-1]
        else:
            super().undo()

    def adjust(self, action: Action) -> None:
        """A person's own clue is the only one, and is shown from the start."""
        if not self._by_person:
            super().adjust(action)

    def board(self) -> TogetherBoard:
        teams, scores = self.saved.teams, self._scores()._replace(is_final=self._match_is_over)
        board = replace(self.position(), scores=scores, private=teams.hider is not Hider.COMPUTER)
        if self._by_person:
            word = board.rules.word
            clue = board.clue if board.answer else with_gap(board.words.clue(word) or "", word)
            board = replace(board, has_clue=False, clue=clue)
        if self._wants_word:
            unknown = Family("?", 1, lexicon_of("?", USUAL_KEYING))
            board = replace(
                board, start=unknown, scores=scores._replace(to_move=teams.first, turn_limit=None)
            )
        return TogetherBoard(
            **vars(board),
            teams=teams,
            wants_word=self._wants_word,
            match_length=_match_length(teams, self.words),
        )

    def summary(self) -> Summary:
        summary = super().summary()
        return summary._replace(opponent="friend") if self._by_person else summary

    def _scores(self) -> Scores:
        return self.saved.teams.scores(self.game, self.saved.passes, bool(self.result))


def unplayed_word(words: WordList, played: tuple[str, ...], seed: int, stop: Stop) -> str:
    had = set(played)
    return Random(seed).choice([word for word in words if word not in had])


def _match_length(teams: Teams, words: WordList) -> int:
    return min(teams.most_words or len(words), len(words)) if teams.hider is Hider.LIST else 0


def _rules(alone: WordList, lives: int) -> Rules:
    return Rules(next(iter(alone)), lives, Opponent.HONEST)


def _alone(secret: SavedSecret, words: WordList) -> WordList:
    """A list of this word alone, with a whole alphabet as its keys. No refusal quotes the word."""
    word = tidy(secret.word.replace("\n", " "))
    if len(word) > LONGEST:
        raise IllegalMove(trn("Use at most {n} character.", "Use at most {n} characters.", LONGEST))
    for language in secret.language, *LANGUAGE_OF_EACH_SCRIPT:
        alphabet = WordList([], language=language) if language else words
        alone = WordList.from_text(f"{word}\t{one_line(secret.clue)}", "", alphabet.keying)
        if not alone:
            raise IllegalMove(tr("Type a word with at least one letter."))
        if set(alone.keys) <= set(alphabet.keys):
            alone.keys, alone.list_id = alphabet.keys, words.list_id if word in words else ""
            return alone
    raise IllegalMove(tr("The word has a letter that these keys lack. Choose its language."))
