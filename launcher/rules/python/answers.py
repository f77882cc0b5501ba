"""Reading what an author's functions return. Each raises `LogicFailed` for what is wrong."""

from collections.abc import Iterator, Mapping
from typing import Any

from launcher.rules.api import GameOver
from launcher.rules.endings import by_seat
from launcher.rules.json_text import to_json
from launcher.rules.logic import Failure, LogicFailed

# Those of a `RulesResult`. Any that have their default may be left out.
ResultFields = dict[str, Any]


def read_ending(ending: GameOver[Any], seats: list[int]) -> ResultFields:
    winners = seats_among(seats, ending.winners, "GameOver must be given seats as winners", "")
    if not isinstance(ending.reason, str):
        raise faulty("GameOver's reason must be text", ending.reason)
    fields: ResultFields = {"finished": True, "winners": winners, "reason": ending.reason}
    if ending.scores is not None:
        rule = "GameOver's scores must be numbers by seat"
        fields.update(scores=_numbers(ending.scores, seats, rule, ""), ranks={})
    if ending.ranks is not None:
        rule = "GameOver's ranks must be whole numbers from 1, by seat"
        fields["ranks"] = ranks = _numbers(ending.ranks, seats, rule, "")
        if not all(isinstance(rank, int) and rank >= 1 for rank in ranks.values()):
            raise faulty(rule, ending.ranks)
    if ending.teams is not None:
        rule = "GameOver's teams must be lists of seats"
        if not isinstance(ending.teams, list | tuple):
            raise faulty(rule, ending.teams)
        fields["teams"] = [seats_among(seats, team, rule, "") for team in ending.teams]
    return fields


def read_scores(given: object, seats: list[int]) -> dict[int, Any] | None:
    rule = "scores must return numbers by seat"
    return None if given is None else _numbers(given, seats, rule, "scores")


def read_roles(given: object, seats: list[int]) -> dict[int, str] | None:
    if given is None:
        return None
    if _is_by_seat(given):
        roles = by_seat(given, seats)
        if all(isinstance(role, str) for role in roles.values()):
            return roles or None
    raise wrong("roles", "texts by seat", given)


def read_description(given: object) -> tuple[str | None, dict[int, str] | None]:
    """What anyone may read, and what single seats read in its place."""
    if given is None or isinstance(given, str):
        return given, None
    if isinstance(given, Mapping):
        texts = {seat: text for seat, text in given.items() if text is not None}
        are_seats = all(seat is None or type(seat) is int for seat in texts)
        if are_seats and all(isinstance(text, str) for text in texts.values()):
            return texts.pop(None, None), texts or None
    raise wrong("describe_move", "text, None, or {None: text, seat: text}", given)


def read_export(given: object) -> tuple[str, str]:
    match given:
        case (str() as name, str() as text):
            return name, text
    raise wrong("export", "a file's name and its text", given)


def _is_by_seat(given: object) -> bool:
    return isinstance(given, list | tuple) or (
        isinstance(given, Mapping) and all(type(seat) is int for seat in given)
    )


def _numbers(given: object, seats: list[int], rule: str, function: str) -> dict[int, Any]:
    if _is_by_seat(given):
        numbers = by_seat(given, seats)
        if all(isinstance(n, int | float) and abs(n) <= 2**53 for n in numbers.values()):
            return {seat: number + 0 for seat, number in numbers.items()}
    raise faulty(rule, given, function)


def as_text(function: str, view: object) -> str:
    try:
        return view if isinstance(view, str) else to_json(view).decode()
    except ValueError:
        raise wrong(function, "text, or something that JSON can carry", view) from None


def seats_among(seats: list[int], given: object, rule: str, function: str) -> list[int]:
    if given is None:
        return []
    if type(given) is int and given in seats:
        return [given]
    named = list(given) if isinstance(given, list | tuple | set | range | Iterator) else [given]
    if not all(isinstance(seat, int) and not isinstance(seat, bool) for seat in named):
        raise faulty(rule, given, function)
    if not set(named) <= set(seats):
        message = "The game's rules named a seat that is empty."
        raise LogicFailed(message, f"{rule}: {named!r:.200}", Failure.BAD_ANSWER, function)
    return [seat for seat in seats if seat in named]


def wrong(function: str, expected: str, given: object) -> LogicFailed:
    return faulty(f"{function} must return {expected}", given, function)


def faulty(rule: str, given: object, function: str = "") -> LogicFailed:
    message = f"The game's rules are faulty: {rule}."
    return LogicFailed(message, f"Got {given!r:.2000}", Failure.BAD_ANSWER, function)
