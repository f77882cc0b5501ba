"""Which of the files in an author's folder belong to the game, and the zip that holds them."""

import io
import json
import posixpath
import re
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from launcher.packages import layout
from launcher.packages.clients import client_zip_of, uses_client_zip
from launcher.packages.config import Config, parse_config
from launcher.packages.dependencies import with_dependencies
from launcher.packages.errors import PackageError
from launcher.packages.features import reads_legal_moves
from launcher.packages.files import Files, explained, inside, read_files, shallowest_folders
from launcher.packages.json_text import read_object
from launcher.packages.layout import CLIENT_ZIP
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.reader import Package, package_of
from launcher.packages.text import decode_text
from launcher.packages.zips import refuse_excess, write_zip
from launcher.protocol.games import Feature
from launcher.system.files import write_atomically

# Lists what `library build` wrote in its folder.
SITE_RECORD = "cavoke-site.json"

_WORKSHOP = re.compile(
    r"^(client/)?tests?/"
    r"|(^|/)(test_[^/]*\.py|[^/]*_test\.py|conftest\.py|tst_[^/]*\.qml|pytest\.ini|#[^/]*#)$"
    r"|\.(log|orig|rej|bak|swp|tmp)$",
    re.IGNORECASE,
)
_SCENARIO_KEYS = {"seed", "seats", "steps"}


def shipped_files(path: Path) -> Files:
    """All that a pack holds."""
    return with_dependencies(own_files(path), path)


def own_files(path: Path) -> Files:
    """Without tests, saved scenarios, leftovers, packs and sites. The config may be missing."""
    files = read_files(path, MAX_PACKAGE_BYTES)
    if any(layout.is_config(posixpath.basename(name)) for name in files):
        files = layout.package_files(files)
    else:
        marks = shallowest_folders(files, lambda name: name in (layout.PYTHON_RULES, "logic"))
        files = inside(files, marks[0] if marks else "")
    # Folders that `pack --format cavoke` wrote.
    exports = tuple(
        name.removesuffix(layout.CLIENT_ZIP)
        for name in files
        if name.endswith(f"/{layout.CLIENT_ZIP}")
        and name.removesuffix(layout.CLIENT_ZIP) + layout.CONFIG in files
    )
    exports += tuple(
        name.removesuffix(SITE_RECORD) for name in files if name.endswith(f"/{SITE_RECORD}")
    )
    if not uses_client_zip(files):
        files.pop(layout.CLIENT_ZIP, None)
    return {
        name: content
        for name, content in files.items()
        if layout.is_dependency(name, files)
        or not (_WORKSHOP.search(name) or name.startswith(exports) or _is_output(name, content))
    }


def own_rules(path: Path) -> Package:
    """Also where the config points at a service that serves them."""
    files = shipped_files(path)
    if not files.keys() & {layout.PYTHON_RULES, *layout.PROGRAMS} or layout.CONFIG not in files:
        raise PackageError(f"{path} needs a {layout.CONFIG} and a {layout.PYTHON_RULES} to serve.")
    config = parse_config(files[layout.CONFIG])
    return rules_alone(files, config.model_copy(update={"app_type": "LOCAL"}))


def rules_alone(files: Files, config: Config) -> Package:
    """A package to call the rules through, whatever state its client and cover are in."""
    shown = (layout.CLIENT_ZIP, layout.HOW_TO_PLAY, *layout.COVER_TYPES)
    rest = {
        name: content
        for name, content in with_config(files, config.model_dump(mode="json")).items()
        if name not in shown and not name.lower().endswith((layout.APP, "qmldir"))
    }
    with suppress(PackageError):
        if reads_legal_moves(client_zip_of(files)):
            listed = {"features": [*config.features, Feature.LISTED_MOVES]}
            rest = with_config(rest, config.model_dump(mode="json") | listed)
    return package_of(rest | {layout.CLIENT_FOLDER + layout.APP: b""}, skip_schema_check=True)


def with_config(files: Files, values: Mapping[str, object]) -> Files:
    text = json.dumps(values, ensure_ascii=False, indent=2) + "\n"
    return files | {layout.CONFIG: text.encode()}


def _is_output(name: str, content: bytes) -> bool:
    """Whether it is a pack or a scenario, under whatever name it was saved."""
    try:
        if name.lower().endswith(".json"):
            # JSON with comments is slow to read, and most such files are the game's own data.
            text = decode_text(name, content)
            has_the_words = all(key in text for key in _SCENARIO_KEYS)
            return has_the_words and read_object(name, content).keys() >= _SCENARIO_KEYS
        if name.lower().endswith(".zip") and name != layout.CLIENT_ZIP:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                return layout.CONFIG in archive.namelist()
    except (PackageError, ValueError, zipfile.BadZipFile, NotImplementedError):
        pass
    return False


def pack_zip(path: Path) -> bytes:
    """The same files give the same bytes. It does not check the game."""
    files = shipped_files(path)
    packed = write_zip(files)
    refuse_excess("The zip", len(files), len(packed), MAX_PACKAGE_BYTES)
    return packed


def write_pack(path: Path, output: Path) -> int:
    """Returns the size. It replaces an earlier zip, but never a part of the game."""
    with explained(f"Cannot write {output}"):
        if output.exists():
            if output.is_dir() or not zipfile.is_zipfile(output):
                raise PackageError(f"{output} is in the way. Give the name of a zip to write.")
            source = path / CLIENT_ZIP if path.is_dir() else path
            if source.exists() and output.samefile(source):
                raise PackageError(f"{output} is what is being packed. Give another name.")
        packed = pack_zip(path)
        write_atomically(output, packed)
        output.chmod(0o644)
    return len(packed)
