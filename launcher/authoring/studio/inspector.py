"""A state or a view as the rows of a tree, marked with what the last step changed."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice, zip_longest
from typing import Any

from launcher.protocol.studio import WHOLE_STATE
from launcher.protocol.table import SPECTATOR
from launcher.rules.engine import Position
from launcher.rules.state_forms import readable

Row = dict[str, Any]

_MOST_ROWS = 2000
_MOST_FOLDS = 5000
_DEEPEST = 40
_LONGEST_TEXT = 400
_MOST_ALIGNED = 600
_ABSENT = object()
_KINDS = {str: "text", bool: "word", type(None): "word", list: "group", dict: "group"}


class Inspector:
    def __init__(self) -> None:
        self.subject = WHOLE_STATE
        self.only_changes = False
        self._unfolded: dict[str, bool] = {}

    def unfold(self, path: str, unfolded: bool) -> None:
        if len(self._unfolded) >= _MOST_FOLDS:
            self._unfolded.clear()
        self._unfolded[path] = unfolded

    def text_of(self, position: Position) -> str | None:
        if self.subject == WHOLE_STATE:
            return readable(position.game.state)
        if self.subject == SPECTATOR:
            return position.game.public_view
        return position.view(self.subject)

    def rows(self, before: str, now: str) -> list[Row]:
        old, new = _parsed(before), _parsed(now)
        top = "state" if self.subject == WHOLE_STATE else "view"
        if isinstance(new, dict | list) and new and (type(old) is type(new) or not before):
            rows = self._children(top, 0, old if before else type(new)(), new)
        else:
            rows = self._node(top, top, 0, old, new)
        return list(islice(rows, _MOST_ROWS))

    def _children(self, path: str, depth: int, old: Any, new: Any) -> Iterator[Row]:
        for key, was, value in _pairs(old, new):
            gone = "-" if value is _ABSENT else ""
            yield from self._node(f"{path}/{gone}{key[:80]}", key, depth, was, value)

    def _node(self, path: str, key: str, depth: int, old: Any, new: Any) -> Iterator[Row]:
        change = _change(old, new)
        if self.only_changes and not change and depth == 0:
            return
        value = old if new is _ABSENT else new
        can_unfold = isinstance(value, dict | list) and bool(value) and depth < _DEEPEST
        is_edited = change == "changed" and can_unfold and type(old) is type(new)
        unfolded = can_unfold and self._unfolded.get(path, is_edited)
        yield {
            "path": path,
            "depth": depth,
            "key": key[:_LONGEST_TEXT],
            "value": _size(value) if unfolded else _brief(value),
            "kind": _KINDS.get(type(value), "number"),
            "change": "within" if is_edited and unfolded else change,
            "was": _brief(old) if change == "changed" and not is_edited else "",
            "canUnfold": can_unfold,
            "unfolded": unfolded,
        }
        if not unfolded:
            return
        # What opened by itself shows just the change, or one drawn card would list the whole deck.
        hides = is_edited and (self.only_changes or path not in self._unfolded)
        hidden, skipping = 0, False
        for row in self._children(path, depth + 1, old if is_edited else value, value):
            if row["depth"] == depth + 1:
                skipping = hides and not row["change"]
                hidden += skipping
            if not skipping:
                yield row
        if hidden and not self.only_changes:
            yield _rest(path, depth + 1, hidden)


def _rest(path: str, depth: int, hidden: int) -> Row:
    texts = {"key": "", "value": f"{hidden} unchanged", "kind": "rest", "change": "", "was": ""}
    return {"path": path, "depth": depth, "canUnfold": True, "unfolded": False, **texts}


def _parsed(text: str) -> Any:
    try:
        value = json.loads(text)
        # What is too deep to compare is shown as text.
        json.dumps([[[value]]], indent=0)
    except (ValueError, RecursionError):
        return text
    return value


def _pairs(old: Any, new: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(new, dict):
        for key in new | old:
            yield key, old.get(key, _ABSENT), new.get(key, _ABSENT)
        return
    for old_places, new_places in _aligned(old, new):
        for was, place in zip_longest(old_places, new_places):
            yield (
                str(was if place is None else place),
                _ABSENT if was is None else old[was],
                _ABSENT if place is None else new[place],
            )


def _aligned(old: list[Any], new: list[Any]) -> list[tuple[range, range]]:
    """Items of a list that keeps its length are compared in place; in others they may shift."""
    if len(old) == len(new) or max(len(old), len(new)) > _MOST_ALIGNED:
        return [(range(len(old)), range(len(new)))]
    matcher = SequenceMatcher(None, [*map(_canonical, old)], [*map(_canonical, new)], False)
    return [(range(a, b), range(c, d)) for _, a, b, c, d in matcher.get_opcodes()]


def _change(old: Any, new: Any) -> str:
    if old is _ABSENT or new is _ABSENT:
        return "added" if old is _ABSENT else "removed"
    return "" if old is new or _canonical(old) == _canonical(new) else "changed"


def _canonical(value: Any) -> str:
    """Values are compared as text, since to Python 1 and true are equal."""
    return json.dumps(value, sort_keys=True)


def _size(value: Any) -> str:
    return f"[{len(value)}]" if isinstance(value, list) else f"{{{len(value)}}}"


def _brief(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if isinstance(value, list | dict) and len(text) > 24:
        text = f"{_size(value)} {text[1:-1]}"
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"
