"""The ways into a game that its logic and its server allow. No Qt, so commands use it too."""

from dataclasses import dataclass
from enum import StrEnum

from launcher.client import flows
from launcher.client.connection import Connection
from launcher.protocol.base import Settings
from launcher.protocol.games import Capability, Feature, GameInfo, supports_bots
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session


class Way(StrEnum):
    COMPUTER = "computer"
    PASS = "pass"
    HOST = "host"
    ROOM = "room"
    MY_ROOM = "myRoom"
    QUICK = "quick"


@dataclass(frozen=True)
class Setup:
    """None stands for the game's usual player count, any seat and the default settings."""

    players: int | None = None
    seat: int | None = 0
    level: str = ""
    settings: Settings | None = None


def solo_ways(game: GameInfo, connection: Connection | None) -> list[Way]:
    """No connection means this computer's server, while it starts."""
    if game.players_num == 1:
        return [Way.PASS]
    if connection is not None and not flows.can_pass_and_play(connection):
        return []
    if not supports_bots(game.features):
        return [Way.PASS]
    # A game that runs by itself would not wait for the computer to be handed round.
    waits = Feature.TURN in game.features or Feature.TICK not in game.features
    return [Way.COMPUTER, Way.PASS] if waits else [Way.COMPUTER]


def all_ways(game: GameInfo, connection: Connection | None, hosts_a_room: bool) -> list[Way]:
    """The likeliest first."""
    solo = solo_ways(game, connection)
    if game.players_num == 1:
        return solo
    if connection is None or connection.is_local:
        # A computer hosts one room, so a second would shut out the friends in the first.
        return [Way.MY_ROOM, *solo] if hosts_a_room else [*solo, Way.HOST]
    mine = [Way.MY_ROOM] if hosts_a_room else []
    quick = [Way.QUICK] if connection.can(Capability.QUICK_MATCH) else []
    return [*mine, Way.ROOM, *quick, *solo]


def begin(connection: Connection, game: GameInfo, way: Way, setup: Setup) -> Session | Room:
    """A running game to play alone, or a room to wait in. Blocks."""
    if way is Way.COMPUTER:
        return flows.play_against_bots(connection, game, **vars(setup))
    if way is Way.PASS:
        return flows.pass_and_play(connection, game, players=setup.players, settings=setup.settings)
    return flows.open_room(connection, game, settings=setup.settings)
