"""A game in a terminal, from the way in to the last words, which say how to come back."""

import asyncio
import logging
import os
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

from rich.text import Text

from launcher.client.errors import ClientError, ClientReason
from launcher.client.invites.finding import Found, FoundRoom
from launcher.client.invites.interfaces import require_iroh
from launcher.client.invites.relays import RELAY_VARIABLE
from launcher.client.play import starting
from launcher.client.play.starting import start_game
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.protocol.games import Capability, Feature, GameInfo
from launcher.protocol.relays import relay_name
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session, Status
from launcher.system.children import shell_words
from launcher.system.text import printable
from launcher.terminal.dialogue import Dialogue, Page
from launcher.terminal.layout import legible, one_line
from launcher.terminal.plain import Plain, position, write
from launcher.terminal.state import TerminalState


def play(
    state: TerminalState, resume_command: list[str], greeting: str = "", page: Page = ""
) -> None:
    """Raises `ClientError` if the server ends the room or the game for this player."""
    if not (sys.stdin and sys.stdout):
        raise ClientError("There is no terminal or pipe to play through.")
    # Left alone, the client's warnings would be written across the screen.
    logging.getLogger().addHandler(logging.NullHandler())
    dialogue = Dialogue(state, greeting)
    dialogue.page = page
    can_redraw = os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
    full_screen = can_redraw and sys.stdin.isatty() and sys.stdout.isatty()
    with suppress(KeyboardInterrupt):
        asyncio.run(_stay(dialogue, full_screen))
    if dialogue.has_left_room:
        return
    if state.gone:
        raise ClientError(state.gone)
    if full_screen and state.is_current and state.model and state.model.is_finished:
        write(position(state))
    if words := _parting(state):
        if resume_command[1] == "join" and state.room and state.connection.is_host:
            # The code that the player came by may have been renewed since.
            link = state.servers.invite_link(state.connection, state.room)
            resume_command = [*resume_command[:2], link, *resume_command[3:]]
        # The command is not wrapped, so that it can be copied.
        write(Text(f"\n{words}"))
        print(f"  {legible(printable(_as_typed(*resume_command)))}")


def _as_typed(program: str, *arguments: str) -> str:
    """With the program's path, where its name alone would find none or another."""
    started, found = Path(sys.argv[0]), shutil.which(program)
    path = sys.argv[0]
    if sys.platform == "win32" and started.name:
        # Pip's programs leave this off their own names.
        path = str(started := started.with_suffix(".exe"))
    if started.stem == program and started.is_file() and not (found and started.samefile(found)):
        program = path
    return shell_words(program, *arguments)


async def _stay(dialogue: Dialogue, full_screen: bool) -> None:
    state, loop = dialogue.state, asyncio.get_running_loop()
    # Ended on the spot, the program would leave the terminal in raw mode.
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(dialogue.stop))
    if full_screen:
        from launcher.terminal.screen import Screen

        face = [Screen(dialogue).run()]
    else:
        face = Plain(dialogue).tasks()
    ending = state.until(lambda: dialogue.is_over or state.gone)
    tasks = [asyncio.create_task(each) for each in (*state.tasks(), *face, ending)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # The terminal has hung up.
    with suppress(EOFError):
        for task in done:
            task.result()


def _parting(state: TerminalState) -> str:
    model = state.model
    if model is None and state.room:
        return "To come back to the room:"
    if model and model.is_awaited:
        return "The others are waiting, so come back soon to keep your seat:"
    if model and state.update and not model.show().panel.can_resign:
        return ""
    return "The game is saved. To go on with it:"


def play_game(
    servers: Servers,
    connection: Connection,
    game: GameInfo,
    resume_command: list[str],
    with_friends: bool,
    preset: str,
    level: str,
    over_internet: bool = False,
    bank: str = "",
    with_phones: bool = False,
) -> None:
    """Goes on with an unfinished game, unless a preset, a level or a bank asks for a new one."""
    _require_text_view(connection, game)
    unfinished = (
        None if preset or level or bank else _left_unfinished(connection, game, with_friends)
    )
    place = unfinished or start_game(connection, game, with_friends, preset, level, bank)
    if isinstance(place, Room) and connection.is_local:
        servers.host.start(place.room_id)
        if over_internet:
            servers.host.open_to_internet()
        if with_phones:
            servers.host.open_to_phones()
    play(
        TerminalState(connection, place, servers),
        resume_command,
        "Back where you left off." if unfinished else "",
        "phones" if with_phones else "",
    )


def join_room(servers: Servers, matches: list[Found], resume_command: list[str]) -> None:
    if len(matches) > 1:
        rooms = "".join(
            f"\n  {each.invite.text}  " + one_line(f"{each.room.host_name}, {each.room.game_name}")
            for each in matches
        )
        raise ClientError(f"Several rooms have this code. Join one by its link:{rooms}")
    [found] = matches
    if isinstance(found, FoundRoom) and servers.lacks_consent(found.address):
        raise ClientError(
            f"{found.address.label} does not use encryption, so others could read your games and "
            f"act as you. To join all the same, add --server {found.address.url}"
        )
    connection = servers.connect_to(found)
    if connection.is_original:
        raise ClientError("This server has no text views. Leave out --terminal.")
    if found.room.game_id:
        _require_text_view(connection, connection.api.get_game(found.room.game_id))
    connection, room = starting.join(servers, found)
    play(TerminalState(connection, room, servers), resume_command)


def agree_to_relay(servers: Servers, relay: str) -> None:
    """Says whose the relay is, before its first use. A script agrees by naming it as its own."""
    if not relay or servers.relays.is_agreed(relay):
        return
    require_iroh()
    print(
        f"The game goes through {relay_name(relay)}. It is encrypted, so the relay cannot read "
        "names, codes or cards. The relay and the computer at the other end do see your IP "
        "address.",
        file=sys.stderr,
    )
    if sys.stdin and sys.stdin.isatty():
        with suppress(EOFError):
            if input("Go on? [y/N] ").strip().lower() in ("y", "yes"):
                servers.relays.agree(relay)
    elif relay in servers.relays.own():
        servers.relays.agree(relay)
    else:
        raise ClientError(f"The link names that relay. To use it, set {RELAY_VARIABLE}={relay}")
    servers.relays.require_usable(relay)


def _require_text_view(connection: Connection, game: GameInfo) -> None:
    if Feature.TEXT not in game.features or not connection.can(Capability.LIVE):
        raise ClientError(
            f"{game.display_name} has no text view. Leave out --terminal to play it in a window.",
            ClientReason.UNSUPPORTED,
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
