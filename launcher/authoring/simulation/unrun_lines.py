"""The lines of the rules that no game ran: ranges such as "12-14, 30", by file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from coverage import Coverage, CoverageException

from launcher.authoring.simulation.faults import is_in_dependency

# Players who pick from the legal moves are never refused.
_NOT_EXPECTED = r"^\s*raise (IllegalMove|InvalidSettings)\b|^\s*if (TYPE_CHECKING|__name__)\b"


@contextmanager
def noting_unrun_lines(folder: Path, found: dict[str, str]) -> Iterator[None]:
    """Fills `found`, for rules that run in this process."""
    coverage = _coverage_of(folder)
    with coverage.collect():
        yield
    found.update(_missing(coverage, folder))


def unrun_lines(folder: Path, lines_run: dict[str, list[int]]) -> dict[str, str]:
    """For rules that ran elsewhere. What they report may name any file, so that is checked."""
    coverage = _coverage_of(folder)
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.py")}
    if own := {str(files[name]): lines for name, lines in lines_run.items() if name in files}:
        coverage.get_data().add_lines(own)
    return _missing(coverage, folder)


def _coverage_of(folder: Path) -> Coverage:
    coverage = Coverage(data_file=None, config_file=False, include=[f"{folder}/*"])
    coverage.set_option("run:disable_warnings", ["no-data-collected"])
    coverage.exclude(_NOT_EXPECTED)
    return coverage


def _missing(coverage: Coverage, folder: Path) -> dict[str, str]:
    found = {}
    for file in sorted(coverage.get_data().measured_files()):
        if is_in_dependency(folder, name := Path(file).relative_to(folder).as_posix()):
            continue
        try:
            *_, ranges = coverage.analysis2(file)
        except CoverageException:
            continue
        if ranges:
            found[name] = ranges
    return found
