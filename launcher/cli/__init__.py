"""The `cavoke` command. Each command imports what it needs when it runs."""

import importlib
import io
import sys

from launcher.system.children import CHILD_FLAG, CHILD_MODULES


def main() -> None:
    # Children skip the command-line library, whose import would delay every game's start.
    if len(sys.argv) > 2 and sys.argv[1] == CHILD_FLAG and sys.argv[2] in CHILD_MODULES:
        child = importlib.import_module(CHILD_MODULES[sys.argv[2]])
        sys.exit(child.main(sys.argv[3:]))

    if len(sys.argv) == 1:
        from launcher.cli.opening import open_launcher

        open_launcher(None)
        return

    # Piped output on Windows has a narrow encoding, which a name must not be able to break.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    from launcher.cli.commands import app

    # On Windows Typer would fill in any %VARIABLE% in a clicked link, for its server to read.
    app(prog_name="cavoke", windows_expand_args=sys.argv[1] != "open")
