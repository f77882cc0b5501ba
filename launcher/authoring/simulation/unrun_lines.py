"""The lines of the rules that no simulated game reached."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from coverage import Coverage, CoverageException

# Players who pick from the legal moves are never refused.
_NOT_EXPECTED = r"^\s*raise (IllegalMove|InvalidSettings)\b|^\s*if (TYPE_CHECKING|__name__)\b"


@contextmanager
def noting_unrun_lines(folder: Path, found: dict[str, str]) -> Iterator[None]:
    """Fills `found` with ranges such as "12-14, 30", by file."""
    coverage = Coverage(data_file=None, config_file=False, include=[f"{folder}/*"])
    coverage.set_option("run:disable_warnings", ["no-data-collected"])
    coverage.exclude(_NOT_EXPECTED)
    with coverage.collect():
        yield
    for file in sorted(coverage.get_data().measured_files()):
        try:
            *_, ranges = coverage.analysis2(file)
        except CoverageException:
            continue
        if ranges:
            found[Path(file).relative_to(folder).as_posix()] = ranges
