"""Running an author's own rules in this process, where coverage and debuggers see them."""

import sys
from pathlib import Path

from launcher.packages.files import inside, write_folder
from launcher.packages.layout import DEPENDENCIES, DEPENDENCY_LOCK, PYTHON_RULES
from launcher.packages.names import hash_of_files
from launcher.packages.reader import Package
from launcher.rules.python.importing import modules_from
from launcher.system.folders import cache_folder

# The folder of dependencies that is on the import path, if there is one.
_in_use: list[str] = []


def folder_to_import(package: Package, path: Path, scratch: Path) -> Path:
    """The author's own folder if it has the rules, with its dependencies on the import path."""
    folder = path
    if not (path / PYTHON_RULES).is_file():
        write_folder(folder := scratch / "package", package.files)
    wanted = []
    if DEPENDENCY_LOCK in package.files and not (folder / DEPENDENCIES).is_dir():
        dependencies = inside(package.files, DEPENDENCIES)
        unpacked = cache_folder() / "dependencies" / hash_of_files(dependencies)
        if not unpacked.is_dir():
            write_folder(unpacked, dependencies)
        wanted = [str(unpacked)]
    if wanted != _in_use:
        # Another game may need other versions.
        for before in _in_use:
            sys.path[:] = [entry for entry in sys.path if entry != before]
            for name in modules_from(before):
                del sys.modules[name]
        sys.path[:0] = _in_use[:] = wanted
    return folder
