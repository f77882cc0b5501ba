"""A child that says why a package's rules cannot be imported, for programs that run no rules."""

import asyncio
import sys

from launcher.packages.errors import PackageError
from launcher.packages.files import unzip
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.reader import package_of
from launcher.rules.loading import require_loadable


def main(arguments: list[str]) -> int:
    files = unzip(sys.stdin.buffer.read(), "The game", 2 * MAX_PACKAGE_BYTES)
    try:
        asyncio.run(require_loadable(package_of(files, skip_schema_check=True)))
    except PackageError as error:
        sys.stdout.buffer.write(str(error).encode())
    return 0
