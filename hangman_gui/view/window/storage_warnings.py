"""The warnings above the game about stored files: those that are damaged, and those that can't be saved."""

from hangman_gui.controller.controllers import Controllers
from hangman_gui.model.storage.file_trouble import cant_save
from hangman_gui.view.widgets.messages import Notice


class StorageWarnings(Notice):
    def follow(self, controllers: Controllers) -> None:
        """Show the warnings so far, and all later ones."""
        self._controllers = controllers
        controllers.warned.connect(self._add_warnings)
        controllers.unsaved_changed.connect(self._show_unsaved)
        self._add_warnings()
        self._show_unsaved()

    def _add_warnings(self) -> None:
        """A warning stays until it is closed, and later ones join it."""
        if untold := self._controllers.take_warnings():
            self.warn("\n".join([*self.lines(), *untold]))

    def _show_unsaved(self) -> None:
        """This warning goes away by itself once all is saved."""
        lines = [line for line in self.lines() if line != cant_save()]
        if self._controllers.unsaved.is_overdue:
            lines.append(cant_save())
        if lines:
            self.warn("\n".join(lines))
        else:
            self.hide()
