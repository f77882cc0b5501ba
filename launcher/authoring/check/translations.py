"""Translations that are left out, or that lose a part of their text."""

import re
from collections.abc import Iterator

from launcher.authoring.check.client import Client
from launcher.authoring.check.problem import CheckProblem, warning
from launcher.packages.languages import FOLDER, read_translations
from launcher.protocol.translation import HOW_TO_PLAY

_GAP = re.compile(r"%[1-9]")


def translation_problems(client: Client) -> Iterator[CheckProblem]:
    for name in sorted(name for name in client.files if name.lower().startswith(FOLDER)):
        file = client.prefix + name
        languages, problems = read_translations({name: client.files[name]})
        for problem in problems.values():
            yield warning("translation", file, None, problem, "As it is, the file is not used.")
        for source, text in (pair for texts in languages.values() for pair in texts.items()):
            wanted = set(_GAP.findall(source))
            if source != HOW_TO_PLAY and set(_GAP.findall(text)) != wanted:
                message = f"The translation of “{source:.80}” has other gaps than it has."
                fix = f"Use {', '.join(sorted(wanted))} in it." if wanted else "Use no %1 in it."
                yield warning("translation", file, None, message, fix)
