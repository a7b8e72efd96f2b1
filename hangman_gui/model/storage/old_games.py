"""Brings the state of a game of format 2 to the shapes of saved_games.py. Unknown keys are passed over."""

from typing import Any


def convert(game: str, mode: str, state: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """The game's mode and state in format 3. Raises ValueError, LookupError or TypeError if it is mangled."""
    if game != "hangman":
        return mode, state
    if mode == "daily":
        return mode, state | {"retry": bool(state.pop("first_try", None))}
    if mode == "puzzle":
        return mode, state | {"to_the_end": len(state["moves"]) > state["given"]}
    if mode == "practice":
        return mode, state | state.pop("practice")
    if mode == "reverse":  # The player won, with no word named, when the computer ran out of lives.
        misses = sum(letter not in mask for letter, mask in state["moves"])
        return mode, state | {"won": misses >= state["rules"]["lives"]}
    if mode == "friend":
        state["setup"] = {"length": None, "lives": state["rules"]["lives"]}
    elif mode in ("free", "tightest"):
        old = dict(state["setup"])
        length = old["length"] or (0 if old.get("fitted", True) else None)
        lives = 0 if mode == "tightest" else old["lives"]
        state |= {"setup": old | {"length": length, "lives": lives}, "fit": old.get("fit")}
    if teams := state.get("teams"):  # Teams play in Together, also against the computer.
        teams["hider"] = "person" if mode == "friend" else "computer"
        return "friend", state | {"passes": teams.pop("passes", [])}
    if mode == "friend":
        state["teams"] = {"points": state.get("points", []), "first": 1 - state.get("guesser", 1)}
    return "free" if mode == "tightest" else mode, state
