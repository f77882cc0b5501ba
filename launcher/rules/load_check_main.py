"""A child that says why a package's rules cannot be imported, for programs that run no rules."""

import asyncio
import json
import sys

from launcher.packages.errors import CannotConfine, PackageError
from launcher.packages.files import unzip
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.reader import package_of
from launcher.rules.load_check import require_loadable


def main(arguments: list[str]) -> int:
    files = unzip(sys.stdin.buffer.read(), "The game", 2 * MAX_PACKAGE_BYTES)
    package = package_of(files, skip_schema_check=True)
    try:
        asyncio.run(require_loadable(package, native="native" in arguments))
    except PackageError as error:
        print(json.dumps([str(error), isinstance(error, CannotConfine)]))
    return 0
