"""A game's texts in another language, looked up by the text that its author wrote."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

# The language that a game's own texts are taken to be in.
ENGLISH = "en"
# The key under which a game's translations hold its how-to-play text.
HOW_TO_PLAY = "how-to-play.md"
_GAP = re.compile(r"(%[1-9])")
# The rules know no names, so they write "Player 2" for the one in the second seat.
PLAYER_NUMBER = r"\b[Pp]layer (\d{1,3})\b"
_PLAYER_GAP = re.compile(r"\b[Pp]layer (%[1-9])")
_JOINT = re.compile(r"%[1-9][^%]+%[1-9]")
# A player, or a part such as "7" or "QH", which needs no entry.
_WORDLESS = re.compile(rf"{PLAYER_NUMBER}|[^a-z]*")
_LONGEST_MATCHED = 1000
# A stranger wrote the patterns, so the work for one text is limited.
_MOST_PARTS = 200
_MOST_MATCHES = 30_000


def best_match(wanted: Iterable[str], offered: Collection[str]) -> str:
    """`wanted` is in order of preference, as "pt-BR". English needs no translation."""
    for tag in wanted:
        parts = tag.partition(".")[0].replace("-", "_").split("_")
        for code in ("_".join(parts), f"{parts[0]}_{parts[-1]}", "_".join(parts[:2]), parts[0]):
            if code in offered or code == ENGLISH:
                return code
    return ENGLISH


def with_names(text: str, names: Mapping[int, str]) -> str:
    """`names` are by seat."""
    return re.sub(PLAYER_NUMBER, lambda found: names.get(int(found[1]) - 1, found[0]), text)


def as_key(text: str) -> str:
    """The same for a setting's name, such as "board_size", and for the label made from it."""
    return " ".join(text.replace("_", " ").casefold().split())


class Translation:
    """Call it with a text. One that it does not have comes back as it is."""

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = {source: text for source, text in (texts or {}).items() if text}
        self._by_key = {as_key(source): text for source, text in self.texts.items()}
        patterns = [_GAP.split(source) for source in self.texts if _GAP.search(source)]
        # The one that says the most is tried first. One that says nothing would fit any text.
        worded = [parts for parts in patterns if "".join(parts[::2]).strip()]
        self._patterns = sorted(worded, key=lambda parts: -len("".join(parts[::2])))
        self._most_parts = min(_MOST_PARTS, 1 + _MOST_MATCHES // max(1, len(worded)))

    def __call__(self, text: str) -> str:
        """For what rules say: "You need 3 more." is also found under "You need %1 more."."""
        if (whole := self._whole(text)) is not None:
            return whole
        if len(text) > _LONGEST_MATCHED:
            return text
        if (composed := self._composed(text, {})) is not None:
            return composed
        for source, gaps in self._fitting(text):
            return self._filled(source, {gap: self._part(part) for gap, part in gaps.items()})
        return text

    def lines(self, text: str) -> str:
        """For a text view. Each line keeps its indent, and its mark for bold."""
        return re.sub(r"(?m)^( *(?:> )?)(\S.*)$", lambda line: line[1] + self(line[2]), text)

    def _composed(self, text: str, tried: dict[str, str | None]) -> str | None:
        """By a pattern whose parts can all be translated, perhaps by further patterns."""
        if text in tried or len(tried) >= self._most_parts:
            return tried.get(text)
        tried[text] = None
        fitting = list(self._fitting(text))
        plain = [each for each in fitting if all(map(self._is_plain, each[1].values()))]
        # What joins texts, such as "%1 and %2", is taken apart first.
        joints_first = sorted(fitting, key=lambda fit: (not _JOINT.fullmatch(fit[0]), len(fit[0])))
        for source, gaps in plain[:1] or joints_first:
            parts = {}
            for gap, part in gaps.items():
                found = self._part(part) if self._is_plain(part) else self._composed(part, tried)
                if found is None:
                    break
                parts[gap] = found
            else:
                tried[text] = self._filled(source, parts)
                break
        return tried[text]

    def _is_plain(self, part: str) -> bool:
        return part in self.texts or _WORDLESS.fullmatch(part) is not None

    def _fitting(self, text: str) -> Iterator[tuple[str, dict[str, str]]]:
        """Each pattern that fits, with what is in its gaps."""
        for parts in self._patterns:
            if (gaps := _gaps_in(text, parts)) is not None:
                source = "".join(parts)
                # However it is translated, "Player 2" must still become that player's name.
                players = {gap: f"Player {gaps[gap]}" for gap in _PLAYER_GAP.findall(source)}
                yield source, gaps | players

    def _filled(self, source: str, gaps: Mapping[str, str]) -> str:
        words = _PLAYER_GAP.sub(r"\1", self.texts[source])
        return _GAP.sub(lambda gap: gaps.get(gap[0], gap[0]), words)

    def _part(self, part: str) -> str:
        return part if re.fullmatch(PLAYER_NUMBER, part) else self.texts.get(part, part)

    def _whole(self, text: str) -> str | None:
        return self.texts.get(text) or (self._by_key.get(as_key(text)) if self.texts else None)


def _gaps_in(text: str, parts: list[str]) -> dict[str, str] | None:
    """`parts` are words and gaps by turns. Not a regular expression, which could run for long."""
    first, last = parts[0], parts[-1]
    if not (text.startswith(first) and text[len(first) :].endswith(last)):
        return None
    rest, filled = text[len(first) : len(text) - len(last)], {}
    for gap, words in zip(parts[1:-2:2], parts[2:-1:2], strict=True):
        if (end := rest.find(words, 1)) < 0:
            return None
        filled[gap], rest = rest[:end], rest[end + len(words) :]
    return filled | {parts[-2]: rest} if rest else None
