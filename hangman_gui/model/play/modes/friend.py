"""A friend's word: a person sets it, and another guesses, or teams do."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.hangman.game import Hangman, Status
from hangman_gui.model.hangman.lexicon import Family, lexicon_of
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent, Rules
from hangman_gui.model.play.actions import Action, Move
from hangman_gui.model.play.hangman_round import HangmanBoard, Scores
from hangman_gui.model.play.mode import Context, Summary
from hangman_gui.model.play.teams import TeamMode, TeamRound, decode_teams
from hangman_gui.model.storage.codec import Saved, field, items, optional
from hangman_gui.model.words.entries import LONGEST
from hangman_gui.model.words.languages import check_language
from hangman_gui.model.words.meanings import with_gap
from hangman_gui.model.words.spelling import USUAL_KEYING, one_line, tidy
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr, trn

# A word in another script gets one of these alphabets. One picked by its letters (ß: German) would be a clue.
LANGUAGE_OF_EACH_SCRIPT = "en", "ru", "el", "he", "ko"


@dataclass
class Secret(Move):
    """Set the word. Without a language it is played on the keys of the list."""

    word: str
    clue: str = ""
    language: str | None = None

    def as_list(self, words: WordList) -> WordList:
        """A list of this word alone, with a whole alphabet as its keys. No refusal quotes the word."""
        word = tidy(self.word.replace("\n", " "))
        if len(word) > LONGEST:
            raise IllegalMove(trn("Use at most {n} character.", "Use at most {n} characters.", LONGEST))
        for language in self.language, *LANGUAGE_OF_EACH_SCRIPT:
            alphabet = WordList([], language=language) if language else words
            alone = WordList.from_text(f"{word}\t{one_line(self.clue)}", "", alphabet.keying)
            if not alone:
                raise IllegalMove(tr("Type a word with at least one letter."))
            if set(alone.keys) <= set(alphabet.keys):
                alone.keys, alone.list_id = alphabet.keys, words.list_id if word in words else ""
                return alone
        raise IllegalMove(tr("The word has a letter that these keys lack. Choose its language."))


@dataclass(frozen=True)
class Friend(TeamMode):
    """Two players take turns to set the word; or someone such as a teacher sets every word for teams."""

    id: ClassVar[str] = "friend"
    choices: ClassVar[tuple[str, ...]] = ("lives", "teams")
    series: ClassVar[bool] = True

    lives: int = USUAL_LIVES
    secret: Secret | None = None
    points: tuple[int, int] = (0, 0)  # The two players', from the rounds before this one.
    guesser: int = 1

    async def deal(self, context: Context) -> "FriendRound":
        return FriendRound(self, context.words, self.game(context.words))

    def game(self, words: WordList) -> Hangman:
        """Until the word is set, a game that nobody sees stands in for it."""
        alone = (self.secret or Secret("a")).as_list(words)
        return Hangman.replay(alone, Rules(next(iter(alone)), self.lives, Opponent.HONEST))

    def after(self, played: "FriendRound") -> Self:
        mode = replace(super().after(played), secret=None)
        if played.result and not self.teams:
            return replace(mode, points=played.pair_points(), guesser=1 - self.guesser)
        return mode

    def encode(self) -> Saved:
        secret = self.secret
        word = secret and {"word": secret.word, "clue": secret.clue, "language": secret.language}
        return {"secret": word, "points": self.points, "guesser": self.guesser}

    @classmethod
    def decode(cls, saved: Saved, words: WordList) -> "FriendRound":
        secret = None
        if stored := optional(saved, "secret", dict):
            language = check_language(stored.get("language"))
            secret = Secret(field(stored, "word", str), field(stored, "clue", str), language)
        one, other = items(saved, "points", int)
        lives, guesser = field(field(saved, "rules", dict), "lives", int), field(saved, "guesser", int) % 2
        mode = cls(lives, secret, (one, other), guesser, teams=decode_teams(saved))
        return FriendRound.decode(mode, saved, words, mode.game(words).words)


class FriendRound(TeamRound):
    """The first move sets the word. The solver knows only that word, so there is no hint or review."""

    mode: Friend
    has_review = False

    async def play(self, move: Move) -> None:
        if self.mode.secret and not isinstance(move, Secret):
            await super().play(move)
        elif isinstance(move, Secret) and not self.mode.secret:
            mode = replace(self.mode, secret=move)
            self.game, self.mode = mode.game(self.words), mode
        else:
            raise IllegalMove(tr("Guess a letter.") if self.mode.secret else tr("Type your whole word."))

    def tick(self, seconds: float) -> bool:
        return bool(self.mode.secret) and super().tick(seconds)

    def adjust(self, action: Action) -> None:
        """The setter's clue is the only one, and is shown from the start."""

    def hint(self) -> None:
        return None

    def board(self) -> HangmanBoard:
        board = replace(super().board(), has_clue=False, private=True)
        if not self.mode.secret:
            unknown = Family("?", 1, lexicon_of("?", USUAL_KEYING))
            return replace(board, start=unknown, scores=self.scores()._replace(turn_limit=None))
        if board.answer:
            return board
        word = board.rules.word
        return replace(board, clue=with_gap(board.words.clue(word) or "", word))

    def summary(self) -> Summary:
        return super().summary()._replace(opponent=Friend.id)

    def scores(self) -> Scores:
        to_move = self.mode.guesser if self.mode.secret else 1 - self.mode.guesser
        return super().scores() or Scores((), self.pair_points(), to_move)

    def pair_points(self) -> tuple[int, int]:
        """A word that is found is the guesser's point, and one that is not is the setter's."""
        (one, other), guesser = self.mode.points, self.mode.guesser
        winner = {Status.WON: guesser, Status.LOST: 1 - guesser}.get(self.game.status)
        return one + (winner == 0), other + (winner == 1)
