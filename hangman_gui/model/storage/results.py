"""The results of all players on one list, word by word, for a teacher."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from io import BytesIO
from typing import NamedTuple

from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.players import Player
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

GUESSING_MODES = "free", "tightest", "practice", "daily"  # A player guesses a word of the list, from nothing.
LOCAL_DATE = 14  # Excel's number for the locale's form of a date.


class Score(NamedTuple):
    """How some finished games on one word went. Each field is a column of the workbook."""

    tries: int
    won: int  # Without help.
    misses: int  # Wrong letters.
    helped: int
    last: date

    @property
    def ease(self) -> tuple[float, float, int]:
        """Lower for a harder word: by the share of tries won unaided, then by misses, then by tries."""
        return self.won / self.tries, -self.misses / self.tries, -self.tries

    @classmethod
    def of(cls, games: Sequence[Record]) -> "Score":
        return cls(
            len(games),
            sum(game.result == "won" and not game.helped for game in games),
            sum(game.misses for game in games),
            sum(game.helped for game in games),
            date.fromtimestamp(max(game.saved for game in games)),
        )


class WordResult(NamedTuple):
    word: str  # As it is spelt.
    clue: str
    total: Score
    scores: dict[int, Score]  # By player's id.


def word_results(games: Iterable[Record], words: WordList) -> list[WordResult]:
    """The words that were played, the hardest first."""
    played: dict[str, dict[int, list[Record]]] = defaultdict(lambda: defaultdict(list))
    for game in games:
        if game.result in ("won", "lost") and game.mode in GUESSING_MODES:
            played[game.word][game.player].append(game)
    rows = [
        WordResult(
            words.shown(word),
            words.clue(word) or "",
            Score.of([game for own in by_player.values() for game in own]),
            {player: Score.of(own) for player, own in by_player.items()},
        )
        for word, by_player in sorted(played.items())
    ]
    return sorted(rows, key=lambda row: row.total.ease)


def results_workbook(rows: Sequence[WordResult], players: Sequence[Player]) -> bytes:
    """An .xlsx file with a row for each word, and a group of columns for everyone and for each player."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    titles = tr("Tries"), tr("Won without help"), tr("Misses"), tr("With help"), tr("Last played")
    names = [tr("Everyone"), *(player.name for player in players)]
    file = BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": LOCAL_DATE}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        sheet.add_write_handler(str, type(sheet).write_string)  # No text becomes a formula or a link.
        for place, name in enumerate(names):
            sheet.write(0, 2 + place * len(titles), name, bold)
        sheet.write_row(1, 0, [tr("Word"), tr("Clue"), *titles * len(names)], bold)
        for number, row in enumerate(rows, 2):
            sheet.write_row(number, 0, [row.word, row.clue])
            scores = [row.total, *(row.scores.get(player.id, ()) for player in players)]
            for place, score in enumerate(scores):
                sheet.write_row(number, 2 + place * len(titles), score)
        sheet.freeze_panes(2, 1)
        sheet.autofit(400)
    return file.getvalue()
