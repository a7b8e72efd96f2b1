"""The texts of the Statistics page: a player's figures, and the class's results with their workbook."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.modes import FREE, MODES
from hangman_gui.model.play.modes.together import Together
from hangman_gui.model.requests import Stop
from hangman_gui.model.storage.database import Reader
from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.lists import MyList
from hangman_gui.model.storage.players import Player
from hangman_gui.model.storage.results import ListIds, Progress, Standing, Summary, Try, all_results
from hangman_gui.model.storage.saved_games import Step
from hangman_gui.model.storage.statistics import Tally, Way
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.export import write_file
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.text import solver
from hangman_gui.text.modes import game_name
from hangman_gui.translation import number, tr, trc, trn

LOCAL_DATE, LOCAL_TIME = 14, 22  # Excel's numbers for the locale's form of a date, and of one with its time.

Row = TypeVar("Row")
Value = str | int | date | None
Columns = list[tuple[str, Callable[[Row], Value]]]  # Each with its title.


def way_name(way: Way) -> str:
    mode = MODES.get(way.game, {}).get(way.mode)
    name = way.mode if not mode else game_name(way.game) if way.mode == FREE else mode.title()
    return f"{name} · {Together.title()}" if way.is_shared and mode is not Together else name


def figures(tally: Tally) -> list[tuple[str, str]]:
    """Played, the share won, the streak and the best, each with its caption. A dash stands for none."""
    won, percent = trc("share of games", "won"), tally.percent_won
    if tally.won_with_help:
        won = trn("won, {n} with help", "won, {n} with help", tally.won_with_help)
    in_a_row = trn("win in a row", "wins in a row", tally.streak)
    if tally.is_daily:
        in_a_row = trn("day in a row", "days in a row", tally.streak)
    return [
        (number(tally.played), trc("games", "played")),
        ("–" if percent is None else tr("{percent}%", percent=percent), won),
        ("–" if percent is None else number(tally.streak), in_a_row),
        ("–" if percent is None else number(tally.best_streak), tr("best streak")),
    ]


def list_name(game: Record) -> str:
    entry = find_bundled(game.list_id)
    return entry.name if entry else game.list_name


def opponents(game: Record) -> str:
    names = {opponent.value: solver.opponent_name(opponent) for opponent in Opponent} | {
        "easy": trc("computer", "Easy"),
        "medium": trc("computer", "Medium"),
        "computer": tr("Computer"),
        "friend": tr("A friend"),
        "people": tr("People"),
    }
    return ", ".join(names.get(opponent, opponent) for opponent in game.opponent.split(","))


def word(game: Record) -> str:
    """The answer, or the mask so far. Nothing is shown of a friend's word until its game is over."""
    if game.mode == "friend" and not game.finished:
        return ""
    return " ".join(game.word) if BLANK in game.word else game.word


def result(game: Record) -> str:
    names = {"won": trc("game", "won"), "lost": trc("game", "lost"), "played": trc("game", "played")}
    name = names.get(game.result, trc("game", "unfinished"))
    return tr("{result}, with help", result=name) if game.helped else name


def pupil_columns() -> Columns[Summary]:
    return [
        (tr("Pupil"), lambda pupil: pupil.name),
        (trc("words", "Known"), lambda pupil: pupil.known),
        (trc("words", "To work on"), lambda pupil: pupil.to_work_on),
        (tr("Last practised"), lambda pupil: pupil.last),
    ]


def hardest_columns() -> Columns[Summary]:
    def spellings(word: Summary) -> str:
        counts = word.spellings.most_common()
        return ", ".join(spelling if n == 1 else f"{spelling} ×{n}" for spelling, n in counts)

    return [
        (tr("Word"), lambda word: word.name),
        (trc("pupils", "Know it"), lambda word: word.known),
        (trc("pupils", "Need work"), lambda word: word.to_work_on),
        (tr("Wrong spellings"), spellings),
    ]


def progress_columns() -> Columns[Progress]:
    standings = {
        Standing.TO_WORK_ON: trc("word", "to work on"),
        Standing.MET: trc("word", "not yet written"),
        Standing.TRANSLATED: trc("word", "translated"),
        Standing.KNOWN: trc("word", "known"),
        Standing.GONE: trc("word", "off the list"),
    }
    return [
        (tr("Pupil"), lambda each: each.pupil),
        (tr("Word"), lambda each: each.word),
        (tr("Result"), lambda each: standings[each.standing]),
        (tr("Tries"), lambda each: each.tries),
        (tr("Wrong spellings"), lambda each: ", ".join(each.spellings)),
    ]


def _try_columns() -> Columns[Try]:
    steps: dict[str, str] = {
        Step.HANGMAN: tr("guess the word"),
        Step.TYPED: tr("write the word"),
        Step.TRANSLATION: tr("guess the translation"),
        Step.TYPED_TRANSLATION: tr("write the translation"),
    }
    outside, results = tr("a game outside practice"), (trc("try", "wrong"), trc("try", "right"))

    def result(each: Try) -> str:
        return tr("{result}, with help", result=results[each.won]) if each.helped else results[each.won]

    return [
        (tr("When"), lambda each: each.when),
        (tr("Pupil"), lambda each: each.pupil.name),
        (tr("Word"), lambda each: each.word),
        (tr("Task"), lambda each: steps.get(each.step, outside)),
        (tr("Result"), result),
        (tr("Misses"), lambda each: each.misses),
        (tr("Written"), lambda each: each.typed),
    ]


def _cells(columns: Columns[Row], rows: Sequence[Row]) -> list[list[Value]]:
    return [[title for title, _ in columns], *([value(row) for _, value in columns] for row in rows)]


def save_workbook(
    path: Path, reader: Reader, chosen: ListIds, mine: Sequence[MyList], players: Sequence[Player], stop: Stop
) -> None:
    """An .xlsx file with a sheet for each view, and one of tries. Raises WordListError."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    found = all_results(reader, chosen, mine, players)
    details = [each for pupil in found.pupils for each in pupil.details]
    of_list: Columns[Summary | Progress | Try] = [(tr("Word list"), lambda each: each.list_name)]
    sheets = {
        tr("Pupils"): _cells(pupil_columns(), found.pupils),
        tr("Pupils' words"): _cells([*progress_columns(), *of_list], details),
        tr("Hardest words"): _cells([*hardest_columns(), *of_list], found.hardest),
        tr("Tries"): _cells([*_try_columns(), *of_list], found.tries),
    }
    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        forms: dict[type, object] = {date: book.add_format({"num_format": LOCAL_DATE})}
        forms[datetime] = book.add_format({"num_format": LOCAL_TIME})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.add_write_handler(str, type(sheet).write_string)  # No text becomes a formula or a link.
            for y, row in enumerate(rows):
                for x, value in enumerate(row):
                    sheet.write(y, x, value, forms.get(type(value)) if y else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
            sheet.autofit(400)
            if rows[1:] and isinstance(rows[1][0], datetime):  # `autofit` leaves room only for a date.
                sheet.set_column(0, 0, 18)
    write_file(path, file.getvalue())
