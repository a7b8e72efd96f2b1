"""What hangman's solver has found, in sentences."""

from hangman_gui.model.hangman.advice import Hint, Tightest, Verdict
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.search import Bounds
from hangman_gui.model.words.spelling import label
from hangman_gui.translation import tr, trc, trn


def opponent_name(opponent: Opponent) -> str:
    return {
        Opponent.CHEATER: trc("opponent", "Cheater"),
        Opponent.HONEST: trc("opponent", "Honest"),
        Opponent.PERFECT: trc("opponent", "Perfect"),
    }[opponent]


def verdict(judged: Verdict, briefly: bool = False) -> str:
    opponent = opponent_name(judged.opponent)
    if judged.opponent is Opponent.HONEST:
        if judged.found is None:
            return tr("Your chances could not be worked out in time.")
        if judged.can_win:
            return tr("If you follow the hints, you are sure to win.")
        return tr("If you follow the hints, your chance of winning is {percent}%.", percent=chance(judged))
    if judged.can_win is None:
        return tr("It is not proven whether you can beat {opponent} from here.", opponent=opponent)
    if not judged.can_win:
        return tr("{opponent} can't be beaten from here.", opponent=opponent)
    if briefly:
        return tr("You can still win.")
    if not judged.misses:
        return tr("You can still win, and with the best letters you would not miss again.")
    return trn(
        "You can still win, and with the best letters you would miss at most {n} more time.",
        "You can still win, and with the best letters you would miss at most {n} more times.",
        judged.misses,
    )


def hint(hint: Hint) -> str:
    """The letter, and why: the verdict's own sentence, so that the two never differ."""
    letter, judged = label(hint.letter, hint.language), hint.verdict
    if hint.holders == judged.words:
        advice = tr("Try {letter}: it is sure to be in the word.", letter=letter)
    elif judged.can_win:
        advice = tr("Try {letter}.", letter=letter)
    else:
        advice = trn(
            "Try {letter}: it is in {holders} of {n} possible word.",
            "Try {letter}: it is in {holders} of {n} possible words.",
            judged.words,
            letter=letter,
            holders=hint.holders,
        )
    return advice if judged.opponent is Opponent.HONEST else f"{advice} {verdict(judged)}"


def tightest(found: Tightest) -> str:
    lives, opponent = found.lives, opponent_name(found.opponent)
    if not found.enough:
        return trn(
            "{n} life is the most you can have, and it may not be enough.",
            "{n} lives are the most you can have, and they may not be enough.",
            lives,
        )
    if found.misses.exact:
        return trn(
            "{n} life is just enough to be sure of beating {opponent}.",
            "{n} lives are just enough to be sure of beating {opponent}.",
            lives,
            opponent=opponent,
        )
    return trn(
        "{n} life is enough to beat {opponent}. It is not proven whether fewer would do.",
        "{n} lives are enough to beat {opponent}. It is not proven whether fewer would do.",
        lives,
        opponent=opponent,
    )


def unwinnable(lives: int) -> str:
    return trn("This game can't be won with {n} life.", "This game can't be won with {n} lives.", lives)


def span(misses: Bounds) -> str:
    return str(misses.low) if misses.exact else f"{misses.low}–{misses.high}"


def chance(judged: Verdict) -> int:
    """The odds of an unsure win in percent, which never round to 0 or to 100."""
    return min(max(round(100 * (judged.found or 0) / judged.words), 1), 99)
