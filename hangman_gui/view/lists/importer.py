"""Opens files one after another, with the import dialog for a doubtful or changed one, and a notice last."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.list_reader import OnLoaded
from hangman_gui.controller.lists import Lists, Opened
from hangman_gui.model import WordList
from hangman_gui.model.storage.lists import StoredList
from hangman_gui.model.words.source_file import Source
from hangman_gui.translation import tr, trn
from hangman_gui.view.widgets.notice import Notice

Offers = dict[str, Callable[[], object]]


class Importer(QObject):
    """`player` gives the way to play a list in the game in front; `offers`, what to offer for a list."""

    def __init__(
        self,
        window: QWidget,
        lists: Lists,
        notice: Notice,
        player: Callable[[], OnLoaded],
        offers: Callable[[WordList], Offers],
    ) -> None:
        super().__init__(window)
        self._window, self._lists, self._notice = window, lists, notice
        self._player, self._offers = player, offers
        self._waiting: list[Path] = []
        self._kept: list[Opened | StoredList] = []
        self._refused: list[tuple[str, Source]] = []
        self._play: OnLoaded | None = None  # While files are being opened.
        self._doubts_were_shown = False  # By the dialog, for the last file.
        lists.opened_at_start.connect(self._tell_loaded)
        lists.refused_at_start.connect(self._tell_refused)
        lists.reader.cancelled.connect(self._finish)

    def open(self, paths: Iterable[Path]) -> None:
        self._waiting += paths
        if not self._play:
            self._play = self._player()
            self._open_next()

    def adjust(self, source: Source, earlier: StoredList | None = None) -> None:
        """Show the import dialog for a file that has been opened before."""
        self._play = self._play or self._player()
        self._show_dialog(source, earlier)

    def _open_next(self) -> None:
        if not self._waiting:
            self._finish()
            return
        source = self._lists.source_for(self._waiting.pop(0))
        self._lists.read_file(source, self._on_read, lambda cause: self._on_refused(cause, source))

    def _on_read(self, opened: Opened) -> None:
        self._doubts_were_shown = False
        if opened.needs_a_look:
            self._show_dialog(opened.source, opened.earlier, opened.words)
        else:
            self._keep(opened, update=True)

    def _on_refused(self, cause: str, source: Source) -> None:
        self._refused.append((cause, source))
        self._open_next()

    def _show_dialog(self, source: Source, earlier: StoredList | None, words: WordList | None = None) -> None:
        from hangman_gui.view.lists.import_dialog import ImportDialog

        self._doubts_were_shown = True
        dialog = ImportDialog(self._window, self._lists, source, earlier, self._keep)
        dialog.rejected.connect(self._open_next)
        if words:
            dialog.show_words(words)
        else:
            dialog.read()
        dialog.show()

    def _keep(self, opened: Opened, update: bool) -> None:
        def go_on(kept: Iterable[Opened | StoredList]) -> None:
            self._kept += kept
            self._open_next()

        if (source := opened.source).category is None:
            go_on([opened._replace(earlier=self._lists.keep_file(opened, update))])
        else:
            self._lists.keep_categories(source, update, go_on, lambda cause: self._on_refused(cause, source))

    def _finish(self) -> None:
        """Tell what has been kept and refused, and play the first list."""
        play, kept, refused = self._play, self._kept, self._refused
        self._play, self._waiting, self._kept, self._refused = None, [], [], []
        news = [trn("Loaded {n} list.", "Loaded {n} lists.", len(kept))] if kept else []
        if len(refused) == 1 and not kept:
            self._tell_refused(*refused[0])
        elif refused:
            more = [trn("{n} more file was refused.", "{n} more files were refused.", len(refused) - 3)]
            self._notice.warn(
                "\n".join(news + [cause for cause, _ in refused[:3]] + more * (len(refused) > 3))
            )
        elif len(kept) == 1 and isinstance(kept[0], Opened):
            self._tell_loaded(kept[0])
        elif kept:
            self._notice.tell(news[0])
        if play and kept:
            if isinstance(kept[0], Opened):
                play(kept[0].words)
            else:
                self._lists.fetch(kept[0].list_id, play, "first category")

    def _tell_loaded(self, opened: Opened) -> None:
        from hangman_gui.text.reading import loaded

        words, source, earlier = opened
        doubts = () if self._doubts_were_shown else words.doubts[:1]
        news = [loaded(words), *doubts]
        offers: Offers = {tr("Adjust…"): lambda: self.adjust(source, earlier)}
        if earlier and opened.is_changed:
            news.insert(1, tr("“{name}” in My lists differs from this file.", name=earlier.name))
            offers[tr("Update list")] = lambda: self._keep_changed(opened, update=True)
            offers[tr("Keep both")] = lambda: self._keep_changed(opened, update=False)
        elif not doubts:
            offers |= self._offers(words)
        self._notice.tell(" ".join(news), offers)

    def _keep_changed(self, opened: Opened, update: bool) -> None:
        self._tell_loaded(opened._replace(earlier=self._lists.keep_file(opened, update)))

    def _tell_refused(self, cause: str, source: Source) -> None:
        """Another encoding or column may mend a file that has something in it."""
        offers = {tr("Adjust…"): lambda: self.adjust(source)} if source.has_content else {}
        self._notice.warn(cause, offers)
