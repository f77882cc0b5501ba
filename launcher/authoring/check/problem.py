"""One finding of a check."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from launcher.packages.errors import PackageError


@dataclass(frozen=True)
class CheckProblem:
    # An error breaks the game for players. With a warning it still plays.
    severity: Literal["error", "warning"]
    # The kind of fault, as listed in docs/authors/tools.md.
    code: str
    # From the package's top. Empty for the package as a whole.
    file: str
    line: int | None
    message: str
    fix: str

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}: " if self.line else self.file and f"{self.file}: "
        text = f"{place}{self.severity}: {self.message} [{self.code}]\n{self.fix}"
        return text.strip().replace("\n", "\n    ")


def error(code: str, file: str, line: int | None, message: str, fix: str) -> CheckProblem:
    return CheckProblem("error", code, file, line, message, fix)


def warning(code: str, file: str, line: int | None, message: str, fix: str) -> CheckProblem:
    return CheckProblem("warning", code, file, line, message, fix)


def refusal(code: str, file: str, cause: PackageError, fix: str) -> CheckProblem:
    """The reader's own words, with the line that they name."""
    if led := re.fullmatch(r"(.+?), line (\d+): (.*)", str(cause)):
        return error(code, file or led[1], int(led[2]), led[3], fix)
    line = re.search(r"\bline (\d+):", str(cause))
    return error(code, file, int(line[1]) if line else None, str(cause), fix)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def likely_meant(word: str, known: Iterable[str], likeness: float = 0.8) -> str | None:
    """The known name of which `word` looks like a misspelling."""
    by_letters = {_letters(name): name for name in known}
    matches = difflib.get_close_matches(_letters(word), by_letters, 1, likeness)
    return by_letters[matches[0]] if matches else None


def _letters(name: str) -> str:
    return re.sub(r"[-_ ]", "", name.lower())
