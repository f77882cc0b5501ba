"""The worker's part that runs inside WebAssembly. All that it imports is part of the runtime."""

import io
import sys
from pathlib import Path

from launcher.rules import calls
from launcher.rules.logic import LogicFailed
from launcher.rules.python.inspected import InspectedRules
from launcher.rules.python.rules import PythonRules
from launcher.rules.workers import wire

# Where the rules find their package.
FOLDER = "/cavoke-package"
INTERFACE = """
package cavoke:rules;
world rules {
    export load: func(inspected: bool) -> string;
    export answer: func(call: string) -> string;
}
"""


class WitWorld:
    """The compiler looks for a class of this name."""

    _rules: PythonRules

    def load(self, inspected: bool) -> str:
        """Returns nothing, or a line that says what failed."""
        # Those folders were there only while the runtime was made.
        sys.path.clear()
        # Unbuffered streams would drop what WASI does not take in one write.
        printed = io.BufferedWriter(io.FileIO(2, "w", closefd=False))
        sys.stdout = sys.stderr = io.TextIOWrapper(
            printed, "utf-8", "backslashreplace", line_buffering=True
        )
        calls.enter(Path(FOLDER))
        load = InspectedRules.noting_lines if inspected else PythonRules.from_folder
        try:
            WitWorld._rules = load(Path(FOLDER))
        except LogicFailed as error:
            return wire.error_line(error).decode()
        return ""

    def answer(self, call: str) -> str:
        return calls.answer(self._rules, call.encode()).decode()
