from hangman_gui.controller.preferences import Preferences
from hangman_gui.model.storage.file_trouble import Unsaved


def test_a_setting_that_could_not_be_written_is_written_later(home):
    home.write_text("a file where the folder should be, which stops even root")
    preferences = Preferences(home / "settings.ini", print, unsaved := Unsaved())
    preferences["theme"] = "dark"
    assert (preferences["theme"], bool(unsaved)) == ("dark", True)
    home.unlink()
    unsaved.retry()
    assert "theme=dark" in (home / "settings.ini").read_text()
    assert not unsaved
