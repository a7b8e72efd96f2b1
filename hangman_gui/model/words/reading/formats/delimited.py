"""CSV and TSV."""

import csv
import re
from collections.abc import Iterator, Sequence

from hangman_gui.model.words.entries import Row
from hangman_gui.model.words.read_progress import Pass, tracked
from hangman_gui.model.words.reading.table import Table

SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
LINE_END = re.compile(r"\r\n?|\n")  # Unlike `splitlines`, it leaves a soft break inside its cell.


def read(text: str, separator: str | None) -> Table:
    lines = LINE_END.split(text)
    if declared := SEP_LINE.match(text):
        lines[0], separator = "", separator or declared[1]
    separator = separator or likeliest_separator(lines, "\t;,|")
    return Table(rows(lines, separator), "CSV", separator, tabular=True, header_is_usual=True)


def likeliest_separator(lines: Sequence[str], candidates: str) -> str:
    """A separator parts many rows and, unlike a comma in a clue, has no space after it."""

    def merit(separator: str) -> tuple[int, int, int]:
        parted = [line for line, cells in rows(lines[:200], separator) if "".join(cells[1:]).strip()]
        tight = re.compile(re.escape(separator) + ("" if separator == "\t" else "(?! )"))
        present = sum(separator in line for line in lines[:200])  # If all the second cells are empty.
        return sum(bool(tight.search(lines[line - 1])) for line in parted), len(parted), present

    return max(candidates, key=merit)


def rows(lines: Sequence[str], separator: str) -> list[Row]:
    """The rows of these lines. A quoted cell may run over several, but a stray quote swallows none."""
    return list(tracked(_rows(lines, separator), len(lines), Pass.ROWS))


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    if len(separator) > 1 or separator in '\r\n"':
        yield from ((number, line.split(separator)) for number, line in enumerate(lines, 1))
        return
    done = 0
    while done < len(lines):
        start = done
        rest = (lines[number].rstrip(" ") + "\n" for number in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield done + 1, cells
                done = start + reader.line_num
        except csv.Error:
            yield done + 1, [_unquoted(cell.strip()) for cell in lines[done].split(separator)]
            done += 1


def _unquoted(cell: str) -> str:
    inner = cell.strip('"')
    return cell if '"' in inner else inner
