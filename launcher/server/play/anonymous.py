"""Taking what players typed out of a game's settings and moves.

No list of names could be complete, so only what is known to be the game's own stays.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable

from pydantic import JsonValue
from pydantic_core import from_json

# Such as a telephone number or a date, however its digits are grouped.
_LONG_NUMBER = r"[0-9](?:[ ()./-]{0,2}[0-9]){6,}"
_WORD = re.compile(r"[^\s\x00-/:-@\[-`{-\x7f]+")
_PIECE = re.compile(rf"{_LONG_NUMBER}(?![0-9A-Za-z])|{_WORD.pattern}")
# Such as 12, Q or e7e8q: short, and with no two letters together.
_NOTATION = re.compile(r"(?!.*[A-Za-z]{2})[0-9A-Za-z]{1,6}")
_QUOTED = re.compile(r"""(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})\1""")
_SENTENCE = re.compile(r"\w\w \w+ \w\w")
_PART = re.compile(r"[a-z]{3,}|[0-9]{4,}|[^\x00-\x7f]+")
_LETTERS, _DIGITS, _OTHERS = "xyzabcdefghijklmnopqrstuvw", "1234567890", "éèêëàáâäìíîïòóôöùúûü"


class Vocabulary:
    """The words that a game's code could look for in a move, or put into one."""

    def __init__(self, code: str) -> None:
        self.texts = {text for _, text in _QUOTED.findall(code)}
        # Messages would let most of a language through.
        terms = (re.sub(r"\\.", " ", text) for text in self.texts if not _SENTENCE.search(text))
        self.terms = set(_WORD.findall(" ".join(terms)))
        # JavaScript's keys and Python's fields have no quotes.
        self.keys = set(_WORD.findall(code))


class Anonymizer:
    """For one game. It is given the settings and then each move, in order."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._dealt: set[str] = set()
        # Each typed word's number, by its plain spelling.
        self._typed: dict[str, int] = {}

    def has_new_words(self, move: str) -> bool:
        return any(_plain(word) not in self._typed for word in self._unknown_in(move))

    def allow(self, move: str, shown: Iterable[str]) -> None:
        """Keep the move's words that the game had shown, unless it got them from a player."""
        theirs: set[str] = set()

        def collect(text: str, _is_key: bool) -> str:
            theirs.update(_WORD.findall(text))
            return text

        _with_texts(list(shown), collect)
        # The rules may have cut, joined or numbered what was typed.
        typed = "".join(self._typed)
        for word in self._unknown_in(move):
            is_echo = any(part in typed for part in _PART.findall(_plain(word)))
            if not is_echo and theirs.issuperset(_WORD.findall(word)):
                self._dealt.add(word)

    def cleaned(self, value: JsonValue) -> JsonValue:
        """What holds nothing typed stays exactly as it is."""
        return self._with_unknown(value, self._stand_in)

    def _unknown_in(self, value: JsonValue) -> list[str]:
        unknown: list[str] = []

        def collect(word: str) -> str:
            unknown.append(word)
            return word

        self._with_unknown(value, collect)
        return unknown

    def _with_unknown(self, value: JsonValue, change: Callable[[str], str]) -> JsonValue:
        def in_text(text: str, is_key: bool) -> str:
            known = self._vocabulary.keys if is_key else self._vocabulary.terms

            def in_word(match: re.Match[str]) -> str:
                stays = match[0] in known or match[0] in self._dealt
                return match[0] if stays or _NOTATION.fullmatch(match[0]) else change(match[0])

            return text if text in self._vocabulary.texts else _PIECE.sub(in_word, text)

        return _with_texts(value, in_text)

    def _stand_in(self, word: str) -> str:
        """The word's number, spelled in its shape, so that rules mostly treat it the same."""
        number = self._typed.setdefault(_plain(word), len(self._typed))
        spelled = []
        for sign in reversed(word):
            if sign.isascii() and not sign.isalnum():
                spelled.append(sign)
                continue
            signs = _OTHERS if not sign.isascii() else _DIGITS if sign.isdigit() else _LETTERS
            number, place = divmod(number, len(signs))
            spelled.append(signs[place].upper() if sign.isupper() else signs[place])
        return "".join(reversed(spelled))


def _plain(word: str) -> str:
    signs = unicodedata.normalize("NFKD", word.casefold())
    return "".join(sign for sign in signs if not unicodedata.combining(sign))


def _with_texts(value: JsonValue, change: Callable[[str, bool], str]) -> JsonValue:
    """`change` is given each text, and whether it is a key."""
    if isinstance(value, list):
        return [_with_texts(each, change) for each in value]
    if isinstance(value, dict):
        return {change(key, True): _with_texts(each, change) for key, each in value.items()}
    if not isinstance(value, str):
        return value
    # In JSON, a word may be spelled with escapes.
    if (parsed := _parsed(value)) is None:
        return change(value, False)
    changed = _with_texts(parsed, change)
    return value if changed == parsed else json.dumps(changed, ensure_ascii=False)


def _parsed(text: str) -> JsonValue:
    try:
        parsed: JsonValue = from_json(text, allow_inf_nan=False)
    except ValueError:
        return None
    return parsed if isinstance(parsed, dict | list | str) else None
