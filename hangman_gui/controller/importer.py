"""Opens files one after another, with a preview of each that has a doubt or offers a choice."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hangman_gui.controller.lists import Lists
from hangman_gui.controller.worker import Task
from hangman_gui.model import WordList, WordListError
from hangman_gui.model.storage.opened_file import FileToRead, OpenedFile
from hangman_gui.model.words.entries import Choices, Role

Play = Callable[[WordList], object]


class Importer(QObject):
    """During a preview, `file` is what is looked at, and `opened` what it gave, once it has been read."""

    preview_began = Signal()
    preview_changed = Signal(str)  # Why the file can't be read so, or nothing.
    preview_ended = Signal()
    # The OpenedFiles that were kept, each refusal's cause and FileToRead, and whether there was a preview.
    finished = Signal(object, object, bool)

    def __init__(self, lists: Lists, parent: QObject) -> None:
        super().__init__(parent)
        self._lists, self._task = lists, Task(lists.worker, owner=self)
        self.file = FileToRead(Path())
        self.opened: OpenedFile | None = None
        self._waiting: list[Path] = []
        self._kept: list[OpenedFile] = []
        self._refused: list[tuple[str, FileToRead]] = []
        self._play: Play | None = None  # While files are being opened.
        self._has_previewed = False
        lists.cancelled.connect(self._cancel)

    def open(self, paths: Iterable[Path], play: Play) -> None:
        """`play` gets the first list that is kept."""
        self._lists.library.refresh()
        self._waiting += paths
        if not self._play:
            self._play = play
            self._task.start(self._open_waiting())

    def adjust(self, file: FileToRead, play: Play) -> None:
        """Preview a file that has been opened before."""
        self._play, self._has_previewed, self.file, self.opened = self._play or play, True, file, None
        self.preview_began.emit()
        self._task.start(self._preview())

    def choose(self, choices: Choices) -> None:
        """Preview the file read in another way."""
        self.file, self.opened = self.file._replace(choices=choices), None
        self._task.start(self._preview())

    def choose_roles(self, roles: list[Role], changed: int) -> None:
        """Of two columns, one takes over the words when the other is made their clue or category."""
        if len(roles) == 2 and roles[changed] is not Role.LEFT_OUT and Role.WORD not in roles:
            roles[1 - changed] = Role.WORD
        self.choose(self.file.choices._replace(roles=tuple(roles)))

    def choose_split(self, split: bool) -> None:
        self.file = self.file._replace(split=split)
        self.opened = self.opened and self.opened._replace(file=self.file)
        self._task.start(self._preview())

    def keep(self, update: bool) -> None:
        """End the preview by storing its lists: now, or as soon as the file has been read."""
        self._task.start(self._keep_previewed(update))

    def keep_opened(self, opened: OpenedFile, update: bool) -> None:
        """Store a file that is in play already, with no preview."""
        self._lists.start(
            self._lists.keep_file(opened, update), lambda kept: self.finished.emit([kept], [], True), self
        )

    def skip(self) -> None:
        """End the preview with nothing stored."""
        self._task.start(self._open_waiting())

    async def _open_waiting(self) -> None:
        while self._waiting:
            self.file = FileToRead.as_last_read(self._waiting.pop(0), self._lists.library.all())
            try:
                opened = await self._lists.read_file(self.file)
            except WordListError as error:
                self._refused.append((str(error), self.file))
                continue
            if opened.needs_a_look:
                self._has_previewed, self.opened = True, opened
                self.preview_began.emit()
                await self._preview()
                return
            self._kept.append(await self._lists.keep_file(opened, update=True))
        self._finish()

    async def _preview(self) -> None:
        """Read the file if need be, in the language that its words seem to be in unless one was chosen."""
        try:
            opened = self.opened or await self._lists.read_file(self.file)
            if opened.proposed_language:
                self.opened = None
                self.file = self.file._replace(choices=self.file.choices._replace(language=opened.language))
                opened = await self._lists.read_file(self.file)
        except WordListError as error:
            self.preview_changed.emit(str(error))
        else:
            self.opened = opened
            self.preview_changed.emit("")

    async def _keep_previewed(self, update: bool) -> None:
        if not self.opened:
            await self._preview()
        if opened := self.opened:
            self.preview_ended.emit()
            self._kept.append(await self._lists.keep_file(opened, update))
            await self._open_waiting()

    def _cancel(self) -> None:
        if self._task.running:
            self._task.cancel()
            self._finish()

    def _finish(self) -> None:
        play, kept, refused, has_previewed = self._play, self._kept, self._refused, self._has_previewed
        self._play, self._waiting, self._kept, self._refused, self._has_previewed = None, [], [], [], False
        self.opened = None
        self.finished.emit(kept, refused, has_previewed)
        if play and kept:
            play(kept[0].chosen[0].words)
