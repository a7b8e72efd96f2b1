import io

from hangman_gui.cli import main


def practise(monkeypatch, capsys, path, typed, *flags):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace(" ", "\n") + "\nstop\n"))
    assert main([str(path), "--text", "--mode", "practice", *flags]) == 0
    return capsys.readouterr().out


def test_a_bare_word_is_met_looked_at_and_written_and_its_mistakes_are_marked(monkeypatch, capsys, file):
    shown = practise(monkeypatch, capsys, file("a.txt", "believe"), "z   beleive", "--lives", "1")
    assert "Lives: 1" in shown and "Possible words" not in shown
    assert "  believe\n\nPress Enter to cover it." in shown
    assert "  b e l e i v e\n  b e l i e v e\n        ^ ^\nWords to work on\n  believe" in shown


def test_the_other_direction_asks_for_the_translation(monkeypatch, capsys, file):
    shown = practise(monkeypatch, capsys, file("a.csv", "word,clue\nHund,dog"), "swap d o g  dog")
    assert "Clue: Hund" in shown and "You win. “dog” is right." in shown
