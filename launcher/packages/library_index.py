"""Reading a library's index, which anyone may have written."""

from pydantic import ValidationError

from launcher.packages.errors import NeedsNewerLauncher, PackageError
from launcher.protocol.base import WireModel
from launcher.protocol.library import INDEX, INDEX_FORMAT, LibraryIndex


class _Format(WireModel):
    format: int


def parse_index(content: bytes, label: str) -> LibraryIndex:
    """`label` is what a refusal calls the library."""
    content = content.removeprefix(b"\xef\xbb\xbf")
    try:
        version = _Format.model_validate_json(content).format
    except ValidationError:
        raise PackageError(
            f"{label} is not a library of games: its {INDEX} is something else, or is cut short."
        ) from None
    if version > INDEX_FORMAT:
        raise NeedsNewerLauncher(
            f"{label} is a library in format {version}, and this version of Cavoke reads format "
            f"{INDEX_FORMAT}. Update Cavoke to use it."
        )
    try:
        index = LibraryIndex.model_validate_json(content)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise PackageError(
            f'The {INDEX} of {label} cannot be used: "{place:.80}" is missing or not allowed.'
        ) from None
    if len({game.id for game in index.games}) < len(index.games):
        raise PackageError(f"The {INDEX} of {label} cannot be used: it lists a game twice.")
    return index
