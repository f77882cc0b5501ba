"""A game from the history, set up again with the same settings, clock and seats."""

from contextlib import suppress

from launcher.client.errors import ClientError
from launcher.client.play.starting import open_room
from launcher.client.servers.connection import Connection
from launcher.client.storage.history_queries import PlayedGame
from launcher.protocol.games import Clock, GameInfo
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import DAY_SECONDS, Session, SessionOptions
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
    api, entry = connection.api, played.entry
    session_id = api.create_session(entry.game_id).session_id
    try:
        _seat_as_before(connection, session_id, played)
        api.start(session_id, options_of(entry))
    except ClientError:
        with suppress(ClientError):
            api.leave_session(session_id)
        raise
    return api.get_session(session_id)


def open_room_again(connection: Connection, game: GameInfo, played: PlayedGame) -> Room:
    """The other people's seats are left free."""
    room = open_room(connection, game, **dict(options_of(played.entry)))
    if not connection.is_original:
        # The room is of use even if this version of the game has other seats or bots.
        with suppress(ClientError):
            _seat_as_before(connection, room.session_id, played)
    return connection.api.get_room(room.room_id)


def _seat_as_before(connection: Connection, session_id: str, played: PlayedGame) -> None:
    api, players = connection.api, played.entry.players
    own = [each.seat for each in players if each.user.user_id == played.source.user_id]
    if own and own[0] != 0:
        api.change_role(session_id, own[0])
    for seat in own[1:]:
        api.take_seat(session_id, seat)
    for bot in players:
        if bot.is_bot:
            api.add_bot(session_id, bot.seat, bot.bot_level)
