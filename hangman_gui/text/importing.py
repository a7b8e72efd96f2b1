"""The news of files that have been opened."""

from collections.abc import Iterator

from hangman_gui.model.storage.opened_file import OpenedFile, Standing
from hangman_gui.translation import tr, trn


def differences(opened: OpenedFile) -> Iterator[str]:
    """How the lists that a file gave before differ from it now."""
    if changed := opened.earlier(Standing.CHANGED):
        yield trn(
            "“{name}” in My lists differs from this file.",
            "{n} of My lists differ from this file, such as “{name}”.",
            len(changed),
            name=changed[0].name,
        )
    if edited := opened.earlier(Standing.EDITED):
        yield tr("“{name}” in My lists differs from this file, and stays as it is.", name=edited[0].name)
