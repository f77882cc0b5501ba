"""Finding everything that is wrong with a package, with its place and how to mend it."""

from collections.abc import Callable
from pathlib import Path

from launcher.authoring.check.problem import CheckProblem

__all__ = ["CheckProblem", "check_package"]


def check_package(
    path: Path, on_stage: Callable[[str], object] = lambda stage: None, *, native: bool = False
) -> list[CheckProblem]:
    """Errors first. It checks what `pack` would ship, and runs the rules and the QML confined."""
    # Only now, since the process that loads the QML imports this package too.
    from launcher.authoring.check.package import problems_in

    problems = dict.fromkeys(problems_in(path, on_stage, native))
    return sorted(problems, key=lambda each: (not each.is_error, each.file, each.line or 0))
