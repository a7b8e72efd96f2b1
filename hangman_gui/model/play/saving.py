"""From a Round to the Record that is stored, and back."""

import json
from math import ceil

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.play.mode import Round
from hangman_gui.model.play.modes import mode_class
from hangman_gui.model.storage import codec
from hangman_gui.model.storage.file_trouble import damaged_game
from hangman_gui.model.storage.games import Record
from hangman_gui.model.words.wordlist import WordList


def to_record(game: str, played: Round) -> Record:
    words, summary = played.words, played.summary()
    clock = {"turn_seconds": ceil(played.turn_seconds)} if played.timed else {}
    return Record(
        game=game,
        mode=played.mode.id,
        list_id=words.list_id,
        list_name=words.name,
        digest=words.digest,
        opponent=summary.opponent,
        result=played.result.value,
        helped=played.helped,
        moves=summary.moves,
        misses=summary.misses,
        word=summary.word,
        state=json.dumps(played.encode() | played.mode.encode() | clock),
    )


def to_round(record: Record, words: WordList, moves: int | None = None) -> Round:
    """The saved game, cut to so many moves if given. Raises `Damaged`, with a message for the player."""
    try:
        saved = codec.parse(record.state)
        decode = mode_class(record.game, record.mode).decode
        played = decode(saved, words)
        played.helped = bool(record.helped)
        if moves is not None:
            saved |= {"moves": codec.field(saved, "moves", list)[:moves], "turn_seconds": 0}
            mode, played = played.mode.again(played), decode(saved, words)
            played.mode, played.helped = mode, True
        played.turn_seconds = codec.field(saved, "turn_seconds", float, 0)
    except (ValueError, IllegalMove) as cause:
        raise codec.Damaged(damaged_game()) from cause
    return played
