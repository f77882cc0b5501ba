"""The ways into a game from a terminal. Each checks first that the game has a text view."""

from launcher.client.errors import ClientError, Trouble
from launcher.client.invites.codes import Invite
from launcher.client.invites.finding import FoundRoom
from launcher.client.play import starting
from launcher.client.play.starting import start_game
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.protocol.games import Capability, Feature, GameInfo
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session, Status
from launcher.terminal.letters import one_line
from launcher.terminal.playing import play
from launcher.terminal.visit import Visit


def play_game(
    servers: Servers,
    connection: Connection,
    game: GameInfo,
    way_back: list[str],
    with_friends: bool,
    preset: str,
    level: str,
) -> None:
    """Goes on with an unfinished game, unless a preset or a level asks for a new one."""
    _require_text_view(connection, game)
    unfinished = None if preset or level else _left_unfinished(connection, game, with_friends)
    place = unfinished or start_game(connection, game, with_friends, preset, level)
    link = ""
    if isinstance(place, Room):
        if connection.is_local:
            servers.host.start(place.room_id)
        link = servers.invite_link(connection, place)
    play(Visit(connection, place, link), way_back, "Back where you left off." if unfinished else "")


def join_room(servers: Servers, matches: list[FoundRoom], way_back: list[str]) -> None:
    if len(matches) > 1:
        rooms = "".join(
            f"\n  {Invite(each.room.invite_code, (each.address,)).link}  "
            + one_line(f"{each.room.host_name}, {each.room.game_name}")
            for each in matches
        )
        raise ClientError(f"Several rooms have this code. Join one by its link:{rooms}")
    [found] = matches
    connection = servers.connect_at(found.address, found.server)
    if connection.is_original:
        raise ClientError("This server has no text views. Leave out --terminal.")
    if found.room.game_id:
        _require_text_view(connection, connection.api.get_game(found.room.game_id))
    connection, room = starting.join(servers, found)
    play(Visit(connection, room, servers.invite_link(connection, room)), way_back)


def _require_text_view(connection: Connection, game: GameInfo) -> None:
    if Feature.TEXT not in game.features or not connection.can(Capability.LIVE):
        raise ClientError(
            f"{game.display_name} has no text view. Leave out --terminal to play it in a window.",
            Trouble.UNSUPPORTED,
        )


def _left_unfinished(
    connection: Connection, game: GameInfo, with_friends: bool
) -> Session | Room | None:
    """The latest game of this kind that the player can go back to."""
    activity = connection.api.my_activity()
    if not with_friends:
        alone = (each for each in activity.running if not each.room_id)
        return next((each for each in alone if each.game_id == game.id), None)
    for room in activity.rooms:
        if (session := room.session) and session.game_id == game.id:
            is_mine = room.host_id == connection.me.user_id
            if session.status is Status.RUNNING or (session.status is Status.WAITING and is_mine):
                return room
    return None
