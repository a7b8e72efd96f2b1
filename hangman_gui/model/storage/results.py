"""The results of all players on one list, word by word, for a teacher."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.storage.database import Reader
from hangman_gui.model.storage.players import Player
from hangman_gui.model.words.export import write_file
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

HARDEST = 500  # How many words are shown. The workbook has them all.
LOCAL_DATE = 14  # Excel's number for the locale's form of a date.
# In these modes a player guesses a word of the list. Games that were cleared from their statistics count too.
_SCORES = """
SELECT word, player, count(*), sum(result = 'won' AND NOT helped), sum(misses), sum(helped), max(saved)
FROM games WHERE list_id = ? AND game = 'hangman' AND result IN ('won', 'lost')
AND mode IN ('free', 'practice', 'daily') GROUP BY word, player ORDER BY word
"""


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


class WordResult(NamedTuple):
    word: str  # As it is spelt.
    clue: str
    total: Score
    scores: dict[int, Score]  # By player's id.


class Results(NamedTuple):
    rows: list[WordResult]  # The hardest first.
    count_of_words: int  # That were played, with any that `rows` leaves out.
    players: list[Player]  # Those who played one.


def read_results(reader: Reader, words: WordList, players: Sequence[Player], stop: Stop) -> Results:
    """The results on the hardest words of a list."""
    results = _all_results(reader, words, players)
    return results._replace(rows=results.rows[:HARDEST])


def save_workbook(path: Path, reader: Reader, words: WordList, players: Sequence[Player], stop: Stop) -> None:
    """Raises WordListError, with the cause in words for the user."""
    results = _all_results(reader, words, players)
    write_file(path, _workbook(results.rows, results.players))


def _all_results(reader: Reader, words: WordList, players: Sequence[Player]) -> Results:
    played: dict[str, dict[int, Score]] = defaultdict(dict)
    with reader.open() as db:
        for word, player, tries, won, misses, helped, last in db.execute(_SCORES, (words.list_id,)):
            played[word][player] = Score(tries, won, misses, helped, date.fromtimestamp(last))
    rows = [
        WordResult(words.shown(word), words.clue(word) or "", _total(scores.values()), scores)
        for word, scores in played.items()
    ]
    rows.sort(key=lambda row: row.total.ease)
    scorers = {player for scores in played.values() for player in scores}
    return Results(rows, len(rows), [player for player in players if player.id in scorers])


def _total(scores: Collection[Score]) -> Score:
    tries, won, misses, helped, last = zip(*scores, strict=True)
    return Score(sum(tries), sum(won), sum(misses), sum(helped), max(last))


def _workbook(rows: Sequence[WordResult], players: Sequence[Player]) -> bytes:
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
