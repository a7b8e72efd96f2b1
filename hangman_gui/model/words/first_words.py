"""The table of first words, from which come each language's list of them and its topics.

Each language has its part of the table in wordlists/LANGUAGE/first.tsv. The rows of one number are one thing,
in one sense, in all of them.
"""

from functools import cache
from typing import NamedTuple

from hangman_gui.model.assets import asset
from hangman_gui.model.words.spelling import lower

TABLE_FILE = "first.tsv"
TABLE_LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru")


class Row(NamedTuple):
    """One thing in one language. A cell is empty where there is no such word, article or picture."""

    spelling: str
    article: str
    translation: str  # How it is given as the meaning of another language's word: "to run".
    definition: str
    picture: str  # A name in wordlists/pictures.zip.
    lists: str  # Those on which the word has this sense: "first animals".


@cache
def rows(language: str) -> list[Row]:
    text = asset(f"wordlists/{language}/{TABLE_FILE}").read_text("utf-8")
    return [Row(*line.split("\t")) for line in text.splitlines()]


@cache
def row_numbers(list_id: str) -> dict[str, int]:
    """The row of each word on a list such as "de-first" or "de-animals". Any other list has none."""
    language, _, name = list_id.partition("-")
    table = enumerate(rows(language) if language in TABLE_LANGUAGES else [])
    return {lower(row.spelling): number for number, row in table if name in row.lists.split()}
