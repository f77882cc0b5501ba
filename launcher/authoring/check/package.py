"""Runs every check. A part that is broken does not keep the others from being looked at."""

from collections.abc import Callable, Iterator
from pathlib import Path

from launcher.authoring.check.client import Client, client_of
from launcher.authoring.check.client_source import source_problems
from launcher.authoring.check.config import check_config, place_in_config
from launcher.authoring.check.declarations import declaration_problems
from launcher.authoring.check.listing import listing_problems
from launcher.authoring.check.problem import CheckProblem, error, likely_meant, refusal, warning
from launcher.authoring.check.python_source import python_problems
from launcher.authoring.check.qml import qml_problems
from launcher.authoring.check.translations import translation_problems
from launcher.authoring.check.trial import Trial, try_rules
from launcher.authoring.pack import own_files, rules_alone
from launcher.packages import layout
from launcher.packages.config import Config
from launcher.packages.dependencies import with_dependencies
from launcher.packages.errors import PackageError
from launcher.packages.files import Files
from launcher.packages.layout import LogicKind
from launcher.packages.reader import read_part
from launcher.packages.text import decode_text

_SEE_FORMAT = "“Game packages” (docs/authors/packages.md) lists what a package holds."
_EXTRAS = (layout.HOW_TO_PLAY, *layout.COVER_TYPES)


def problems_in(path: Path, on_stage: Callable[[str], object], native: bool) -> list[CheckProblem]:
    on_stage("Reading the files")
    try:
        files = own_files(path)
    except PackageError as cause:
        return [refusal("package", "", cause, _SEE_FORMAT)]
    config, problems = check_config(files)
    problems += _extras_problems(files)
    problems += listing_problems(files, config) if config else ()

    on_stage("Getting the dependencies")
    try:
        files = with_dependencies(files, path)
    except PackageError as cause:
        fix = "“Dependencies” (docs/authors/dependencies.md) says which can be used."
        problems.append(
            error("dependency", *place_in_config(files, "dependencies"), str(cause), fix)
        )
        trial = Trial()
    else:
        on_stage("Playing the rules")
        trial = _check_rules(files, config, native)
    problems += trial.problems

    on_stage("Loading the QML")
    try:
        client = client_of(files)
    except PackageError as cause:
        problems.append(refusal("client", "", cause, _SEE_FORMAT))
    else:
        problems += _client_problems(client, trial)
    return problems


def _extras_problems(files: Files) -> Iterator[CheckProblem]:
    for name in _EXTRAS:
        try:
            content = read_part(files, name)
            if name == layout.HOW_TO_PLAY:
                decode_text(name, content)
        except PackageError as cause:
            yield refusal("package", name, cause, _SEE_FORMAT)
    absent = [name for name in (layout.HOW_TO_PLAY, layout.PYTHON_RULES) if name not in files]
    if any(name in files for name in layout.PROGRAMS) and layout.PYTHON_RULES in absent:
        absent.remove(layout.PYTHON_RULES)
    for name in files.keys() - layout.KNOWN_NAMES:
        if meant := likely_meant(name, absent, 0.85):
            yield warning("typo", name, None, "Cavoke ignores this file.", f"Name it {meant}.")


def _check_rules(files: Files, config: Config | None, native: bool) -> Trial:
    is_service = config is not None and config.app_type == "EXTERNAL"
    try:
        kind = layout.logic_kind(files, "EXTERNAL" if is_service else "LOCAL")
    except PackageError as cause:
        # Without a config there is no telling whether a service has the rules.
        return Trial([error("missing-file", "", None, str(cause), _SEE_FORMAT)] if config else [])
    listed = config.features if config else None
    problems = list(python_problems(files, listed)) if kind is LogicKind.PYTHON else []
    if config is None or any(problem.is_error for problem in problems):
        return Trial(problems)
    package = rules_alone(files, config)
    trial = try_rules(package, native)
    trial.problems += [*problems, *declaration_problems(files, config, package.info)]
    return trial


def _client_problems(client: Client, trial: Trial) -> list[CheckProblem]:
    read = [*source_problems(client), *translation_problems(client)]
    # Where both find fault with a line, the reading has the better advice.
    places = {(problem.file, problem.line) for problem in read if problem.is_error}
    run = qml_problems(client, trial.frames)
    return read + [problem for problem in run if (problem.file, problem.line) not in places]
