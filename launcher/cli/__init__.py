"""The `cavoke` command. Each command imports what it needs when it runs."""

import importlib
import sys

from launcher.system.children import CHILD_FLAG, CHILD_MODULES, QT_CHILDREN
from launcher.system.console import prepare_streams, treat_ctrl_break_as_ctrl_c


def main() -> None:
    prepare_streams()
    # Children skip the command-line library, whose import would delay every game's start.
    if len(sys.argv) > 2 and sys.argv[1] == CHILD_FLAG and sys.argv[2] in CHILD_MODULES:
        if sys.argv[2] in QT_CHILDREN:
            from launcher.desktop.qt_start import import_pyside

            import_pyside()
        child = importlib.import_module(CHILD_MODULES[sys.argv[2]])
        sys.exit(child.main(sys.argv[3:]))

    treat_ctrl_break_as_ctrl_c()
    if len(sys.argv) == 1:
        from launcher.cli.opening import open_launcher

        open_launcher(None)
        return

    from launcher.cli.commands import app

    # On Windows Typer would fill in any %VARIABLE% in a clicked link, for its server to read.
    app(prog_name="cavoke", windows_expand_args=sys.argv[1] != "open")
