"""A package as one zip to hand on."""

import zipfile
from pathlib import Path

from launcher.authoring.pack_files import shipped_files
from launcher.packages.errors import PackageError
from launcher.packages.files import explained
from launcher.packages.layout import CLIENT_ZIP
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.zips import refuse_excess, write_zip
from launcher.system.files import write_atomically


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
