"""Every player's practice on some lists, for a teacher: by pupil, by word, and try by try."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from enum import IntEnum, auto
from sqlite3 import Connection
from typing import NamedTuple

from hangman_gui.model.errors import WordListError
from hangman_gui.model.requests import Stop
from hangman_gui.model.storage.database import Reader
from hangman_gui.model.storage.lists import MyList, first_id
from hangman_gui.model.storage.players import Player
from hangman_gui.model.storage.saved_games import Step
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.spelling import one_line
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

MOST_WORDS = 300  # In a table of the window. The workbook has them all.
# In these modes a player guesses a word of the list. Games that were cleared from their statistics count too.
_TRIES = (
    "games WHERE game = 'hangman' AND result IN ('won', 'lost') AND mode IN ('practice', 'free', 'daily')"
)
_OF_LIST = "(list_id = ?1 OR list_id LIKE ?1 || '-______')"  # In any version: see `first_id`.
_DIRECTIONS = (Step.HANGMAN, Step.TYPED), (Step.TRANSLATION, Step.TYPED_TRANSLATION)

ListIds = tuple[str, ...]


class Try(NamedTuple):
    pupil: Player
    list_name: str
    word: str  # As it is spelt.
    when: datetime
    step: str  # A Step, or empty for a game outside practice.
    won: bool
    helped: bool
    misses: int  # Wrong letters.
    typed: str

    @property
    def is_right(self) -> bool:
        return self.won and not self.helped


class Standing(IntEnum):
    """How far a pupil has come with a word."""

    TO_WORK_ON = auto()
    MET = auto()
    TRANSLATED = auto()  # Only its translation has been typed.
    KNOWN = auto()
    GONE = auto()  # The list no longer has it.


class Progress(NamedTuple):
    """One pupil's tries of one word."""

    standing: Standing
    pupil: str
    word: str
    list_name: str
    tries: int
    spellings: tuple[str, ...]  # The wrong ones, each once.


class Summary(NamedTuple):
    """A pupil's progress with all the words, or all the pupils' with one word."""

    name: str  # Or the word.
    list_name: str  # Of the word.
    known: int
    to_work_on: int
    last: date | None  # When the pupil last practised.
    spellings: Counter[str]  # How many pupils wrote the word so.
    details: list[Progress]  # What is to be worked on comes first.


class Results(NamedTuple):
    on_offer: dict[ListIds, str]  # The lists, and groups of them, with their names.
    chosen: ListIds
    size: int  # How many words the lists have or, if they are very long, how many have been tried.
    pupils: list[Summary]
    hardest: list[Summary]
    tries: list[Try]
    is_long: bool = False


def read_results(
    reader: Reader, wanted: ListIds, mine: Sequence[MyList], players: Sequence[Player], stop: Stop
) -> Results:
    """As much of `all_results` as the window shows."""
    found = all_results(reader, wanted, mine, players)
    pupils = [each._replace(details=each.details[:MOST_WORDS]) for each in found.pupils]
    return found._replace(pupils=pupils, hardest=found.hardest[:MOST_WORDS], tries=[])


def all_results(
    reader: Reader, wanted: ListIds, mine: Sequence[MyList], players: Sequence[Player]
) -> Results:
    """Those of the choice most like the wanted lists, or else of the last practised."""
    versions = {first_id(each.id): each for each in mine}
    with reader.open() as db:
        query = f"""SELECT list_id, list_name, max(saved * (mode = 'practice')) AS latest
            FROM {_TRIES} GROUP BY list_id ORDER BY latest"""
        played = {first_id(list_id): name for list_id, name, _ in db.execute(query)}
        ids = set(map(first_id, wanted or list(played)[-1:]))
        on_offer = _on_offer(versions, {each: "" for each in ids if find_bundled(each)} | played)
        chosen = max(on_offer, key=lambda some: (len(ids.intersection(some)), -len(some)), default=())
        lists = {each: _words(db, each, on_offer[each,], versions.get(each)) for each in chosen}
        pupils = {player.id: player for player in players}
        by_word = [each for list_id in chosen for each in _tries(db, list_id, lists[list_id], pupils)]
    of_pupil, of_word = defaultdict(list), defaultdict(list)
    tries = sorted((each for some, _ in by_word for each in some), key=lambda each: each.when)
    last = {each.pupil: each.when.date() for each in tries if each.step}
    for [first, *_], progress in by_word:
        of_pupil[first.pupil].append(progress)
        if progress.standing is not Standing.GONE:
            of_word[progress.word, progress.list_name].append(progress)
    # The first player is nameless, and is the teacher unless they have tried a word.
    rows = [
        _sum(one.name, "", of_pupil[one], last.get(one)) for one in players if one.given_name or of_pupil[one]
    ]
    hardest = [_sum(*word, details) for word, details in sorted(of_word.items())]
    hardest.sort(key=lambda each: (-each.to_work_on, -each.spellings.total(), each.known))
    size = sum(map(len, lists.values()))
    is_long = size > MOST_WORDS
    return Results(on_offer, chosen, len(hardest) if is_long else size, rows, hardest, tries, is_long)


def _on_offer(mine: dict[str, MyList], played: dict[str, str]) -> dict[ListIds, str]:
    """My lists, each group before its first; and then the others that were played, the latest first."""
    choices: dict[ListIds, str] = {}
    for list_id, each in mine.items():
        if each.group:
            group = tuple(other for other in mine if mine[other].group == each.group)
            choices[group] = tr("All of {group}", group=each.group)
        choices[list_id,] = each.full_name
    if mine:
        choices.setdefault(tuple(mine), tr("All my lists"))
    for list_id, name in reversed(played.items()):
        choices.setdefault((list_id,), entry.name if (entry := find_bundled(list_id)) else one_line(name))
    return choices


def _words(db: Connection, list_id: str, name: str, mine: MyList | None) -> WordList:
    """A list as it is now. For one that this computer lacks or can't read, the words that were tried."""
    if entry := find_bundled(list_id):
        return entry.load()
    with suppress(WordListError):
        if mine:
            return WordList.from_text(mine.text(), name, mine.keying)
    tried = db.execute(f"SELECT DISTINCT word FROM {_TRIES} AND {_OF_LIST}", (list_id,))
    return WordList.from_text("\n".join(word for (word,) in tried), name)


def _tries(
    db: Connection, list_id: str, words: WordList, pupils: dict[int, Player]
) -> Iterator[tuple[list[Try], Progress]]:
    """Each pupil's tries of each word, on any version of a list, and what they come to."""
    query = f"""SELECT player, word, saved, iif(mode = 'practice', opponent, ''), result = 'won',
        helped, misses, iif(json_valid(state), json_extract(state, '$.typed'), NULL)
        FROM {_TRIES} AND {_OF_LIST} ORDER BY saved, revision"""
    found = defaultdict(list)
    for player, word, saved, step, won, helped, misses, typed in db.execute(query, (list_id,)):
        if player in pupils:
            when, typed = datetime.fromtimestamp(saved), one_line(str(typed or ""))
            facts = when, step, bool(won), bool(helped), misses, typed
            found[player, word].append(Try(pupils[player], words.name, words.shown(word), *facts))
    for (_, word), tries in found.items():
        standing, first = _standing(tries) if word in words else Standing.GONE, tries[0]
        spellings = tuple(dict.fromkeys(each.typed for each in tries if each.typed and not each.won))
        yield tries, Progress(standing, first.pupil.name, first.word, words.name, len(tries), spellings)


def _standing(tries: Sequence[Try]) -> Standing:
    """A word is known if it was last typed right. One that was missed is to be worked on until then."""
    latest = {each.step: each.is_right for each in tries}
    missed = {each.step for each in tries if not each.is_right}
    if latest.get(Step.TYPED):
        return Standing.KNOWN
    if any(missed & {met, typed} and not latest.get(typed) for met, typed in _DIRECTIONS):
        return Standing.TO_WORK_ON
    return Standing.TRANSLATED if latest.get(Step.TYPED_TRANSLATION) else Standing.MET


def _sum(name: str, list_name: str, details: Iterable[Progress], last: date | None = None) -> Summary:
    details = sorted(details, key=lambda each: (each.standing, each.pupil.casefold(), each.word.casefold()))
    counts = Counter(each.standing for each in details)
    spellings = Counter(spelling for each in details if list_name for spelling in each.spellings)
    known, to_work_on = counts[Standing.KNOWN], counts[Standing.TO_WORK_ON]
    return Summary(name, list_name, known, to_work_on, last, spellings, details)
