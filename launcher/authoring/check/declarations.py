"""Declarations that are well-formed, yet cannot do what their author means."""

from collections.abc import Iterator

from launcher.authoring.check.config import place_in_config
from launcher.authoring.check.problem import CheckProblem, warning
from launcher.packages.config import Config
from launcher.packages.files import Files
from launcher.packages.layout import PYTHON_RULES
from launcher.packages.settings import schema_flaw, settings_problem
from launcher.protocol.games import Feature, GameInfo
from launcher.protocol.preferences import default_preferences


def declaration_problems(files: Files, config: Config, info: GameInfo) -> Iterator[CheckProblem]:
    for key, message, fix in (*_mistakes(files, config, info), *_preference_mistakes(config)):
        yield warning("declaration", *place_in_config(files, key), message, fix)


def _mistakes(files: Files, config: Config, info: GameInfo) -> Iterator[tuple[str, str, str]]:
    if config.clock and Feature.TURN not in info.features:
        message = '"clock" is left out, since the rules do not say whose turn it is.'
        yield "clock", message, 'Define turn(state), or in other languages the feature "turn".'
    if dropped := sorted(set(config.player_counts) - set(info.player_counts)):
        message = f'"player_counts" has {dropped[0]}, which is below "min_players".'
        yield "player_counts", message, 'Leave out "min_players": the counts say it all.'
    teamed = {seat for team in config.teams for seat in team}
    if len(config.teams) == 1 and len(teamed) == config.players_num:
        message = '"teams" puts every seat in one team, so all win or lose together.'
        yield "teams", message, "List each team by itself, as in [[0, 2], [1, 3]]."
    for count in info.player_counts if len(set(map(len, info.teams))) == 1 else ():
        taken = set(info.seats_for(count))
        if len({len(taken.intersection(team)) for team in info.teams} - {0}) > 1:
            message = f'"player_counts" has {count}, which cannot make equal teams.'
            yield "player_counts", message, "Leave it out, unless uneven teams are meant."
    lacks_public_view = PYTHON_RULES in files and Feature.PUBLIC_VIEW not in info.features
    if Feature.ROLES in config.features and lacks_public_view:
        message = "roles is not called, since the rules have no public_view to give it."
        yield "features", message, "Define public_view(state)."
    if config.dependencies and PYTHON_RULES not in files:
        message = f'"dependencies" are ignored, since there is no {PYTHON_RULES}.'
        yield "dependencies", message, "An executable or a service brings its own dependencies."


def _preference_mistakes(config: Config) -> Iterator[tuple[str, str, str]]:
    if not (schema := config.preferences_schema):
        return
    key, defaults = "preferences_schema", default_preferences(schema)
    if flaw := schema_flaw(schema):
        yield key, f'"{key}" {flaw}.', 'Write it as you would a "settings_schema".'
        return
    properties = schema["properties"]
    for name in properties if isinstance(properties, dict) else ():
        if name not in defaults:
            fix = f"Add one, or cavoke.preferences.{name} is undefined until a player chooses."
            yield key, f'The preference "{name}" has no "default".', fix
    if problem := settings_problem(schema, defaults):
        yield key, f'"{key}" refuses its own defaults. {problem}.', 'Correct the "default".'
