"""The file that one of My lists came from, and how it was read."""

import json
from pathlib import Path
from typing import NamedTuple

from hangman_gui.model.words.entries import Choices, Role


class Source(NamedTuple):
    path: Path
    choices: Choices = Choices()
    category: str | None = None  # The one that the list holds, if the file was split.

    @property
    def has_content(self) -> bool:
        try:
            return self.path.is_file() and self.path.stat().st_size > 0
        except OSError:
            return False

    def encode(self) -> str:
        """One line of JSON. The language and keys are not in it: they are stored with the list."""
        choices = self.choices
        saved = {
            "path": str(self.path),
            "encoding": choices.encoding,
            "separator": choices.separator,
            "sheet": choices.sheet,
            "header": choices.header,
            "roles": choices.roles and [role.value for role in choices.roles],
            "category": self.category,
        }
        return json.dumps({name: value for name, value in saved.items() if value is not None})

    @classmethod
    def decode(cls, line: str) -> "Source | None":
        """None if the line is empty or damaged: the list is of use without it."""
        try:
            saved = json.loads(line)
            texts = [saved.get(name) and str(saved[name]) for name in ("encoding", "separator", "sheet")]
            roles = tuple(map(Role, saved.get("roles", ()))) or None
            header = bool(saved["header"]) if "header" in saved else None
            "".encode(texts[0] or "utf-8")
            choices = Choices(texts[0] or None, texts[1] or None, texts[2] or None, header, roles=roles)
            return cls(Path(saved["path"]), choices, saved.get("category"))
        except (ValueError, LookupError, TypeError, AttributeError):
            return None
