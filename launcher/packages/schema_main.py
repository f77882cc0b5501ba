"""The process that checks settings against a schema too involved for the quick check."""

import faulthandler
import json
import sys

from launcher.packages.bounded_schema import dialect_of, problems_by


def main(arguments: list[str]) -> int:
    schema, base, choices = json.load(sys.stdin.buffer)
    # This alarm rings also in the middle of a match, on every system, and with the parent gone.
    faulthandler.dump_traceback_later(float(arguments[0]), exit=True)
    print(json.dumps(problems_by(dialect_of(schema), schema, base, choices)), flush=True)
    faulthandler.cancel_dump_traceback_later()
    return 0
