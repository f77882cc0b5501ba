"""Which players and settings a game may be started with, where no room decides that."""

import secrets

from launcher.authoring.scenario import ScenarioError
from launcher.packages.settings import settings_for, settings_problem
from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo
from launcher.protocol.scenario import Scenario
from launcher.protocol.teams import are_uneven


def player_counts(info: GameInfo) -> list[int]:
    """Where the config names no least number, only the rules know it, so any may be tried."""
    return info.player_counts or list(range(info.min_players or 1, info.players_num + 1))


def counts_in_words(info: GameInfo) -> str:
    *others, most = player_counts(info)
    if not others:
        return str(most)
    if info.player_counts:
        return f"{', '.join(map(str, others))} or {most}"
    return f"{others[0]} to {most}"


def seating_problem(info: GameInfo, seats: list[int]) -> str:
    """Why a server would not start with these seats for what the game declares, or ""."""
    if info.player_counts and len(seats) not in info.player_counts:
        return f"The game is for {counts_in_words(info)} players, not {len(seats)}."
    if are_uneven(seats, info.teams, info.players_num):
        return f"The seats {seats} make uneven teams. Try {info.seats_for(len(seats))}."
    return ""


def new_scenario(
    game: GameInfo, seed: str | None, players: int | None, settings: Settings | None
) -> Scenario:
    count = game.usual_players if players is None else players
    if count not in player_counts(game):
        raise ScenarioError(f"This game takes {counts_in_words(game)} players, not {count}.")
    return Scenario(
        game_id=game.id,
        seed=seed or str(secrets.randbelow(10**6)),
        settings=settings_for(game, settings),
        seats=game.seats_for(count),
    )


def fitted(game: GameInfo, scenario: Scenario) -> Scenario:
    """With the game's defaults for the settings that it leaves out. Raises `ScenarioError`."""
    if scenario.game_id != game.id:
        raise ScenarioError(f"The scenario is for “{scenario.game_id}”, and this is “{game.id}”.")
    if (count := max(scenario.seats) + 1) > game.players_num:
        raise ScenarioError(f"This game takes {counts_in_words(game)} players, not {count}.")
    if uneven := seating_problem(game, scenario.seats):
        raise ScenarioError(uneven)
    settings = settings_for(game, scenario.settings)
    if problem := settings_problem(game.settings_schema, settings):
        raise ScenarioError(f"The game's schema refuses these settings. {problem}.")
    return scenario.model_copy(update={"settings": settings})
