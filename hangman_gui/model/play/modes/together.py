"""Together: two friends take turns to set a word, or teams guess a person's words or the computer's."""

from dataclasses import dataclass, replace
from typing import Self

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.hangman.game import Hangman, Status
from hangman_gui.model.hangman.lexicon import Family, lexicon_of
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent, Rules
from hangman_gui.model.hangman.teams import Scores, Teams
from hangman_gui.model.play.actions import Action, Guess, Move, Secret
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound, saved_rules
from hangman_gui.model.play.modes.free import draw, setup_for
from hangman_gui.model.play.round import Choices, Context, Control, Result, Summary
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
    teams: Teams | None
    guesser: int  # Which of two friends it is.
    wants_word: bool  # A person has yet to set it.


class Together(HangmanRound[TogetherBoard]):
    """Where a person sets the word, that is the first move, and there is no hint or review."""

    id, shape, series = "friend", SavedTogether, True
    saved: SavedTogether

    def __init__(self, saved: SavedTogether, words: WordList) -> None:
        self._private = not _against_computer(saved.teams)
        super().__init__(saved, words, _alone(saved.secret or UNSET, words) if self._private else words)
        self.has_hints = self.has_review = not self._private
        self.turn_limit = saved.teams.turn_limit if saved.teams else None
        self.timed = bool(self.turn_limit)
        saved.passes = tuple(sorted(turn for turn in saved.passes if turn <= len(saved.moves)))

    @staticmethod
    def title() -> str:
        return trc("mode", "Together")

    @staticmethod
    def controls(choices: Choices) -> Control:
        of_computer = Control.LENGTH | Control.OPPONENT if _against_computer(choices.teams) else Control.NONE
        return Control.LIVES | of_computer

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        teams, setup = context.choices.teams, setup_for(context)
        setup.lives = setup.lives or USUAL_LIVES
        secret = last.saved.secret if last and context.replaces and not _against_computer(teams) else None
        if _against_computer(teams):
            rules = draw(context, setup.length or None)
        else:
            rules = _rules(_alone(secret or UNSET, context.words), setup.lives)
        saved = SavedTogether(rules=saved_rules(rules), moves=[], setup=setup, secret=secret, teams=teams)
        if last:
            swaps = bool(last.result) and not last.saved.teams
            saved.points, saved.guesser = last._pair_points(), last.saved.guesser ^ swaps
        return await cls.replay(saved, context.words)

    def next_choices(self, choices: Choices) -> Choices:
        """The points are kept, even of a game that is left, and the next team opens."""
        teams, setup = self.saved.teams, self.saved.setup
        if teams and self.begun:
            teams = replace(teams, points=self._scores().points, first=(teams.first + 1) % len(teams.names))
        if not self._private:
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
        return self._private and not self.saved.secret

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
        if not self._private:
            super().adjust(action)

    def board(self) -> TogetherBoard:
        board, saved = replace(self.position(), scores=self._scores()), self.saved
        if self._private:
            word = board.rules.word
            clue = board.clue if board.answer else with_gap(board.words.clue(word) or "", word)
            board = replace(board, private=True, has_clue=False, clue=clue)
        if self._wants_word:
            unknown = Family("?", 1, lexicon_of("?", USUAL_KEYING))
            board = replace(board, start=unknown, scores=self._scores()._replace(turn_limit=None))
        return TogetherBoard(
            **vars(board), teams=saved.teams, guesser=saved.guesser, wants_word=self._wants_word
        )

    def summary(self) -> Summary:
        summary = super().summary()
        return summary._replace(opponent="friend") if self._private else summary

    def _scores(self) -> Scores:
        if teams := self.saved.teams:
            return teams.scores(self.game, self.saved.passes)
        return Scores((), self._pair_points(), self.saved.guesser ^ self._wants_word)

    def _pair_points(self) -> tuple[int, int]:
        """A word that is found is the guesser's point, and one that is not is the setter's."""
        (one, other), guesser = self.saved.points, self.saved.guesser
        winner = (
            guesser ^ (self.game.status is not Status.WON) if self.result and not self.saved.teams else None
        )
        return one + (winner == 0), other + (winner == 1)


def _against_computer(teams: Teams | None) -> bool:
    return bool(teams and teams.against_computer)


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
