"""The forms in which Python rules' states are stored. A game keeps the one that it began in."""

from enum import StrEnum


class StateForm(StrEnum):
    # A pickle. Loading one can run any code, so only the package's own worker may.
    EXACT = "exact"
    # The same, followed by an outline in JSON for a person to read.
    OUTLINED = "outlined"
    # For packages that were stored when states were JSON, and may rely on that.
    JSON = "json"


# No JSON begins like this. The number is the format's version.
PICKLE_MARK = "pickle1:"
OUTLINE_MARK = "\n"


def form_of(state: str) -> StateForm:
    if not state.startswith(PICKLE_MARK):
        return StateForm.JSON
    return StateForm.OUTLINED if OUTLINE_MARK in state else StateForm.EXACT


def readable(state: str) -> str:
    return state.partition(OUTLINE_MARK)[2] if form_of(state) is StateForm.OUTLINED else state
