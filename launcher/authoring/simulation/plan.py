"""What to play: at which tables, how often, and by whom."""

from collections.abc import Mapping, Sequence
from typing import Literal

from launcher.authoring.tables import counts_in_words, player_counts, seating_problem
from launcher.packages.reader import Package
from launcher.packages.settings import settings_for, settings_problem
from launcher.protocol.base import Settings, WireModel
from launcher.protocol.games import Feature, GameInfo, supports_bots

Checks = Literal["full", "sampled", "basic"]


class CannotSimulate(Exception):
    """The game or the request rules it out. Its text is fit for the user."""


class Configuration(WireModel):
    """One number of players with one choice of settings."""

    seats: list[int]
    settings: Settings
    preset: str = ""
    # Some games are then played with empty seats in between, as in a real room.
    may_have_gaps: bool = False

    @property
    def label(self) -> str:
        players = f"{len(self.seats)} player{'s' if len(self.seats) > 1 else ''}"
        return f"{players}, {self.preset}" if self.preset else players


class Plan(WireModel):
    game: GameInfo
    configurations: list[Configuration]
    # The level of each seat that a bot plays. The others play at random.
    bots: dict[int, str]
    # At each table.
    games: int
    seed: str = "0"
    checks: Checks = "sampled"
    max_steps: int = 10_000
    # No new round of the tables starts after this long.
    seconds: float | None = None
    call_seconds: float = 5
    # Shortening a fault's game plays it many times more, which is a nuisance in a debugger.
    shortens: bool = True


def plan_configurations(
    package: Package,
    players: Sequence[int] = (),
    settings: Settings | None = None,
    seats: Sequence[int] | None = None,
) -> list[Configuration]:
    info = package.info
    if not supports_bots(info.features):
        how = (
            "Define legal_moves(state, seat) in logic.py."
            if "logic.py" in package.files
            else 'Answer LEGAL_MOVES, and list "legal_moves" under "features" in config.json.'
        )
        raise CannotSimulate(
            f"{info.display_name} cannot be simulated: its rules do not list their legal moves, "
            f"so there is nothing to choose from. {how}"
        )
    allowed = player_counts(info)
    counts = [len(set(seats))] if seats is not None else sorted(set(players)) or allowed
    for count in counts:
        if count not in allowed:
            span = counts_in_words(info)
            raise CannotSimulate(f"{info.display_name} is for {span} players, not {count}.")
    if not set(seats or ()) <= set(range(info.players_num)):
        raise CannotSimulate(f"The seats are numbered from 0 to {info.players_num - 1}.")
    if seats is not None and (uneven := seating_problem(info, sorted(set(seats)))):
        raise CannotSimulate(uneven)
    choices = _settings_by_preset(info, settings)
    return [
        Configuration(
            seats=sorted(set(seats or info.seats_for(count))),
            settings=chosen,
            preset=preset,
            may_have_gaps=seats is None and count < info.players_num and not info.teams,
        )
        for preset, chosen in choices
        for count in counts
    ]


def _settings_by_preset(info: GameInfo, given: Settings | None) -> list[tuple[str, Settings]]:
    if given is not None:
        chosen = settings_for(info, given)
        if problem := settings_problem(info.settings_schema, chosen):
            raise CannotSimulate(f"The game's schema refuses these settings. {problem}.")
        return [("", chosen)]
    choices = [(preset.name, info.default_settings | preset.settings) for preset in info.presets]
    if all(settings != info.default_settings for _, settings in choices):
        choices.insert(0, ("", info.default_settings))
    return choices


def plan_bots(info: GameInfo, bots: bool | str | Mapping[int, str]) -> dict[int, str]:
    """True seats a bot everywhere, a level does so at that level, and a mapping picks seats."""
    everyone = dict.fromkeys(range(info.players_num), bots if isinstance(bots, str) else "")
    levels = dict(bots) if isinstance(bots, Mapping) else {} if bots is False else everyone
    if Feature.LEGAL_MOVES not in info.features:
        levels = everyone | levels
    for level in levels.values():
        if level and level not in info.bot_levels:
            known = f"Choose from {', '.join(info.bot_levels)}." if info.bot_levels else ""
            raise CannotSimulate(f"The game's bot has no level “{level}”. {known}".strip())
    return {seat: level or info.default_bot_level for seat, level in levels.items()}
