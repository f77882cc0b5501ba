"""A game from the history, set up again with the same settings, clock and seats."""

from launcher.client.errors import ClientError
from launcher.client.play.plans import start_planned
from launcher.client.play.starting import open_room
from launcher.client.servers.connection import Connection
from launcher.client.storage.history_queries import PlayedGame
from launcher.protocol.errors import Reason
from launcher.protocol.games import Clock, GameInfo
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import DAY_SECONDS, Session, SessionOptions, SessionPlan
from launcher.protocol.users import HistoryEntry, HistoryPlayer


def other_people(played: PlayedGame) -> list[HistoryPlayer]:
    players, user_id = played.entry.players, played.source.user_id
    return [each for each in players if not each.is_bot and each.user.user_id != user_id]


def is_solo(played: PlayedGame) -> bool:
    return bool(played.entry.players) and not other_people(played)


def options_of(entry: HistoryEntry) -> SessionOptions:
    days, rest = divmod(entry.turn_seconds, DAY_SECONDS)
    if days and not rest and not entry.clock:
        return SessionOptions(settings=entry.settings or None, days_per_turn=days)
    return SessionOptions(
        settings=entry.settings or None,
        turn_seconds=entry.turn_seconds or None,
        # Left out, the game's own clock would come back.
        clock=entry.clock or Clock(bank=0),
    )


def start_again(connection: Connection, played: PlayedGame) -> Session:
    """For a game without other people. Returns it running."""
    return start_planned(connection, played.entry.game_id, _as_before(played))


def open_room_again(connection: Connection, game: GameInfo, played: PlayedGame) -> Room:
    """The other people's seats are left free."""
    try:
        return open_room(connection, game, **dict(_as_before(played)))
    except ClientError as error:
        if error.reason != Reason.INVALID:
            raise
    # The room is of use even if this version of the game has other seats or bots.
    return open_room(connection, game, **dict(options_of(played.entry)))


def _as_before(played: PlayedGame) -> SessionPlan:
    players = played.entry.players
    own = [each.seat for each in players if each.user.user_id == played.source.user_id]
    return SessionPlan(
        seats=own,
        bots={
            each.seat: each.bot_level for each in players if each.is_bot and each.seat not in own
        },
        **dict(options_of(played.entry)),
    )
