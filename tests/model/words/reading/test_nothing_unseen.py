"""Each line or cell of a file ends as a word, a clue, a category or a header, or among the left-out."""

import json
import random
import re
from itertools import count, product

import pytest
import yaml
from xlsxwriter import Workbook

from hangman_gui.model import WordList

SIGNS = ["\t", " | ", ": ", " - ", "=", ",", ", ", ";", " / ", "    ", "\n", "\n  - "]
HEADINGS = ["# {}", "{}:", "[{}]", "**{}**", "\n{}", "\n{}\n", "{}\n---", "== {} ==", "{}"]
MARKERS = ["", "", "- ", "1. ", "  ", "• "]


class Notes:
    """A random list in groups. Each of its words is unique, and starts with "zq"."""

    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        self._tokens = ("zq" + "".join(letters) for letters in product("bcdfghklmnp", repeat=3))
        self.title = self.phrase(3).capitalize() if dice.random() < 0.4 else ""
        self.prose = self.phrase(8).capitalize() + "." if dice.random() < 0.3 else ""
        lengths = [1, *dice.choice([[], [], [1], [4], [4, 1], [1, 1, 1], [12]])]
        self.names = dice.choice([[], ["Word", "Clue", "Note", "Extra"][: len(lengths)]])
        self.groups = {
            self.phrase(1).capitalize(): [
                [self.phrase(length) for length in lengths[: dice.choice([1, *[9] * 6])]]
                for _ in range(dice.randint(2, 6))
            ]
            for _ in range(dice.choice([1, 1, 2, 3]))
        }

    def phrase(self, words):
        return " ".join(next(self._tokens) for _ in range(words))

    def rows(self):
        rows = [[self.title], self.names]
        for name, group in self.groups.items():
            rows += [[name]] * (len(self.groups) > 1) + group + [[]] * self.dice.randint(0, 1)
        return [*rows, [self.prose]]

    def text(self):
        sign, heading, marker = map(self.dice.choice, (SIGNS, HEADINGS, MARKERS))
        lines = [self.title, "", sign.join(self.names)]
        for name, group in self.groups.items():
            lines += [heading.format(name), *(marker + sign.join(row) for row in group)]
        return "\n".join([*lines, "", self.prose])

    def csv(self):
        return "\n".join(map(self.dice.choice(",;\t").join, self.rows()))

    def html(self):
        row = self.dice.choice(["<li>{}", "<p>{}</p>", "{}<br>", "<tr><td>{}"])
        sign, block = ("<td>", "table") if "td" in row else (self.dice.choice(SIGNS), "ul")
        page = f"<title>{self.title}</title>"
        for name, group in self.groups.items():
            page += f"<h2>{name}</h2><{block}>{''.join(row.format(sign.join(r)) for r in group)}</{block}>"
        return f"{page}<p>{self.prose}"

    def tree(self):
        shape = self.dice.choice(
            [
                lambda rows: rows,
                lambda rows: [cell for row in rows for cell in row],
                lambda rows: {row[0]: row[1:] for row in rows},
                lambda rows: {row[0]: " ".join(row[1:]) for row in rows},
                lambda rows: [dict(zip(self.names or "abcd", row, strict=False)) for row in rows],
            ]
        )
        groups = {name: shape(rows) for name, rows in self.groups.items()}
        records = [{"name": name, "words": words} for name, words in groups.items()]
        return self.dice.choice([groups, records, {"title": self.title, "note": self.prose, "sets": records}])

    def xml(self):
        def entry(row):
            return "<e>" + "".join(f"<f{n}>{cell}</f{n}>" for n, cell in enumerate(row)) + "</e>"

        sets = (f'<set name="{name}">{"".join(map(entry, rows))}</set>' for name, rows in self.groups.items())
        return f'<all title="{self.title}">{"".join(sets)}<note>{self.prose}</note></all>'

    def write(self, path):
        """Write the list in the path's format, and return its text."""
        if path.suffix == ".xlsx":
            sheets = self.dice.choice([[self.rows()], list(self.groups.values())])
            with Workbook(path) as book:
                for rows in sheets:
                    sheet = book.add_worksheet()
                    for number, row in zip(count(), rows, strict=False):
                        sheet.write_row(number, 0, row)
            return str(sheets)
        writers = {
            ".txt": self.text,
            ".md": self.text,
            ".csv": self.csv,
            ".html": self.html,
            ".xml": self.xml,
        }
        writers |= {".json": lambda: json.dumps(self.tree()), ".yaml": lambda: yaml.dump(self.tree())}
        path.write_text(text := writers[path.suffix](), "utf-8")
        return text


def tokens(text):
    return set(re.findall("zq[a-z]+", text.lower()))


@pytest.mark.parametrize("suffix", [".txt", ".md", ".csv", ".html", ".xml", ".json", ".yaml", ".xlsx"])
def test_nothing_leaves_unseen(suffix, tmp_path):
    for seed in range(40 if suffix == ".xlsx" else 150):
        text = Notes(seed).write(path := tmp_path / f"a{suffix}")
        words = WordList.load(path)
        header = words.reading.grid[0][1] if words.reading.header else []
        seen = " ".join([words.text, *header, *(entry.whole for entry in words.skipped)])
        assert tokens(text) - tokens(seen) == set(), (seed, text)
