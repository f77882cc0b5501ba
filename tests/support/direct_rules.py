"""Python rules that are called in this process, and answer as the engine reads a worker."""

import msgspec

from launcher.rules.json_text import to_json
from launcher.rules.python.rules import PythonRules
from launcher.rules.result import RulesResult


class DirectRules(PythonRules):
    def result_of(self, *arguments, **options):
        fields = super().result_of(*arguments, **options)
        return msgspec.json.decode(to_json(fields), type=RulesResult)
