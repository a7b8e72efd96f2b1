"""The Words menu, and the news of what it does."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.importer import Importer
from hangman_gui.controller.lists import Lists
from hangman_gui.model import WordList
from hangman_gui.model.storage.lists import MyList
from hangman_gui.model.storage.opened_file import FileToRead, OpenedFile, Standing
from hangman_gui.model.words.languages import language_name
from hangman_gui.text.reading import loaded
from hangman_gui.translation import tr, trn
from hangman_gui.view.dialogs.dialog import file_to_export, files_to_open
from hangman_gui.view.lists.editor import edit_list
from hangman_gui.view.lists.import_dialog import ImportDialog, differences
from hangman_gui.view.lists.my_lists import MyListsDialog
from hangman_gui.view.widgets.factories import Key, add_action
from hangman_gui.view.widgets.messages import Notice, Offers

SMALL = 500  # A list of fewer words leaves a cheater little room, so practice is offered.


class ListActions(QObject):
    files_chosen = Signal(list)

    def __init__(
        self,
        window: QWidget,
        lists: Lists,
        notice: Notice,
        game: Callable[[], GameController],
        practise: Callable[[WordList], None],
    ) -> None:
        super().__init__(window)
        self._window, self._lists, self._notice = window, lists, notice
        self._game, self._practise = game, practise
        self._importer = Importer(lists, self)
        self._importer.preview_began.connect(lambda: ImportDialog(window, self._importer).show())
        self._importer.finished.connect(self._tell_opened)
        lists.argument_opened.connect(self._tell_loaded)
        lists.argument_refused.connect(self._tell_refused)
        lists.saved.connect(self._tell_saved)
        lists.removed.connect(notice.dismiss)  # It may offer something for that list.
        lists.told.connect(notice.tell)
        lists.warned.connect(notice.warn)
        lists.progressed.connect(self._show_progress)
        lists.finished.connect(notice.stop_waiting)
        menu = self.menu = QMenu(tr("&Words"), window)
        add_action(menu, tr("&Open…"), self.ask_for_files, Key.Open)
        add_action(menu, tr("&New list…"), lambda: edit_list(window, game(), MyList()), "Ctrl+Shift+N")
        add_action(menu, tr("&My lists…"), self._show_my_lists, "Ctrl+Shift+L")
        menu.addSeparator()
        add_action(menu, tr("&Practise"), lambda: practise(game().words), "Ctrl+P")
        self._edit = add_action(menu, tr("&Edit list…"), lambda: edit_list(window, game(), self._in_play))
        add_action(menu, tr("E&xport list…"), self._export)
        self._own_keys = add_action(
            menu,
            tr("&Accented letters have their own keys"),
            lambda own: game().fold_accents(not own),
            ticked=False,
        )

    def ask_for_files(self) -> None:
        self.files_chosen.emit(files_to_open(self._window))

    def open(self, paths: Iterable[Path]) -> None:
        self._importer.open(paths, self._game().play_list)

    def show_state(self) -> None:
        words = self._game().words
        self._own_keys.setChecked(not words.keying.fold_accents)
        for entry in self._edit, self._own_keys:
            entry.setEnabled(bool(self._lists.library.get(words.list_id)))

    @property
    def _in_play(self) -> MyList:
        return self._lists.mine_or_copy(self._game().words)

    def _adjust(self, file: FileToRead) -> None:
        self._importer.adjust(file, self._game().play_list)

    def _export(self) -> None:
        if path := file_to_export(self._window, self._in_play.name):
            self._lists.export([self._in_play], path)

    def _show_my_lists(self) -> None:
        self._lists.refresh()
        dialog = MyListsDialog(self._window, self._game())
        dialog.accepted.connect(self._notice.dismiss)
        dialog.adjusted.connect(self._adjust)
        dialog.show()

    # The notice

    def _show_progress(self, doing: str, share: float) -> None:
        self._notice.wait(doing, share, self._lists.cancel)

    def _offer_practice(self, words: WordList) -> Offers:
        return {tr("Practise"): lambda: self._practise(words)} if len(words) < SMALL else {}

    def _tell_saved(self, words: WordList) -> None:
        self._notice.tell(trn("Saved {n} word.", "Saved {n} words.", len(words)), self._offer_practice(words))

    def _tell_opened(
        self, kept: list[OpenedFile], refused: list[tuple[str, FileToRead]], previewed: bool
    ) -> None:
        lists = sum(len(opened.chosen) for opened in kept)
        news = [trn("Loaded {n} list.", "Loaded {n} lists.", lists)] if kept else []
        if len(refused) == 1 and not kept:
            self._tell_refused(*refused[0])
        elif refused:
            more = [trn("{n} more file was refused.", "{n} more files were refused.", len(refused) - 3)]
            self._notice.warn(
                "\n".join(news + [cause for cause, _ in refused[:3]] + more * (len(refused) > 3))
            )
        elif lists == 1:
            self._tell_loaded(kept[0], previewed)
        elif kept:
            self._notice.tell(news[0], {tr("My lists…"): self._show_my_lists})

    def _tell_loaded(self, opened: OpenedFile, previewed: bool = False) -> None:
        """Of a file that had no preview, the notice offers what the preview would have."""
        file, words = opened.file, opened.whole.words
        news = [loaded(words), *differences(opened), *words.doubts[: 0 if previewed else 1]]
        offers: dict[str, Callable[[], object]] = {tr("Adjust…"): lambda: self._adjust(file)}
        if opened.whole.standing is Standing.CHANGED:
            offers[tr("Update list")] = lambda: self._importer.keep_opened(opened, update=True)
        if opened.whole.standing is not Standing.KEPT:
            offers[tr("Keep both")] = lambda: self._importer.keep_opened(opened, update=False)
        elif not previewed and any(part.standing is Standing.NEW for part in opened.parts):
            title = trn("Make {n} list…", "Make {n} lists…", len(opened.parts))
            offers[title] = lambda: self._adjust(file._replace(split=True))
        elif opened.seems_foreign:
            title = tr("Keys for {language}…", language=language_name(opened.language or ""))
            offers[title] = lambda: self._adjust(file)
        if len(news) == 1 and len(offers) < 3:
            offers |= self._offer_practice(words)
        self._notice.tell(" ".join(news), offers)

    def _tell_refused(self, cause: str, file: FileToRead) -> None:
        """Another encoding or column may mend a file that has something in it."""
        self._notice.warn(cause, {tr("Adjust…"): lambda: self._adjust(file)} if file.has_content else {})
