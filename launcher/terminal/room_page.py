"""A room between games: how to invite, who sits where, and what is missing."""

import json

from rich.text import Text

from launcher.client.invites.codes import spaced_code
from launcher.client.invites.qr import qr_text
from launcher.protocol.games import Feature
from launcher.protocol.local import Route
from launcher.protocol.relays import no_relay
from launcher.protocol.rooms import ChatLine, Room
from launcher.protocol.scene import team_name, team_order
from launcher.protocol.sessions import Player, Session
from launcher.terminal.game_page import clock, short_name
from launcher.terminal.layout import QR_STYLE, legible, one_line
from launcher.terminal.state import TerminalState

_ROUTES: dict[Route | None, str] = {
    Route.NETWORK: "Nearby",
    Route.DIRECT: "Direct",
    Route.RELAY: "By relay",
}


def room_text(state: TerminalState, room: Room) -> Text:
    lines = _invite(state, room)
    routes = state.hosted.status.routes if state.hosted else {}
    session, me = room.session, state.connection.me.user_id
    if session:
        session = session.model_copy(
            update={"role_names": list(map(state.words, session.role_names))}
        )
        players = sorted(session.players, key=lambda one: team_order(session.teams, one.player_id))
        lines += [Text(), *(_seat(room, session, player, me, routes) for player in players)]
        if state.game and (free := state.game.players_num - len(session.players)) > 0:
            lines.append(Text(f"   {free} free seat{'s' * (free > 1)}", "dim"))
    watching = [one for one in room.members if not (session and session.seats_of(one.user_id))]
    if watching:
        lines.append(Text("Watching: " + ", ".join(short_name(m.display_name) for m in watching)))
    if session and (options := _options(session)):
        lines += [Text(), Text(f"Settings: {options}")]
    return Text("\n").join(lines)


def room_headline(state: TerminalState, room: Room) -> Text:
    if room.session is None:
        words = "Waiting for the host to choose a game."
    elif Feature.TEXT not in room.session.features:
        words = "This game has no text view. Join from the launcher to play it."
    elif room.session.obstacle:
        words = state.words(room.session.obstacle)
    elif room.among_strangers:
        words = "Type /ready, and /start once everyone is."
    elif room.host_id == state.connection.me.user_id:
        words = "Type /start when everyone is here."
    else:
        words = "Waiting for the host to start."
    return Text(one_line(words), "bold")


def phones_text(link: str) -> Text:
    """The code is left out where the terminal lacks its blocks."""
    code, line = qr_text(link), Text.assemble("Phones scan this, or open ", (link, "bold cyan"))
    if legible(code) != code:
        return Text.assemble("Phones open ", (link, "bold cyan"))
    return Text.assemble((code, QR_STYLE), "\n", line)


def chat_line(line: ChatLine) -> Text:
    return Text.assemble((f"{short_name(line.user.display_name)}: ", "cyan"), one_line(line.text))


def _invite(state: TerminalState, room: Room) -> list[Text]:
    code, hosted = spaced_code(one_line(room.invite_code)), state.hosted
    lines = [Text.assemble("Invite code  ", (code, "bold cyan"))]
    if hosted and hosted.internet_code:
        lines.append(Text.assemble("From afar    ", (hosted.internet_code, "bold cyan")))
    if link := state.servers.invite_link(state.connection, room):
        lines.append(Text(f"Invite link  {one_line(link)}"))
    if state.phone_link:
        lines.append(Text(f"For phones   {one_line(state.phone_link)}"))
    notes = ["The room is locked, so nobody else can join." * room.locked]
    if hosted:
        status = hosted.status
        notes += [
            hosted.denial,
            no_relay(status.relay) * status.relay_is_down,
            "Someone keeps trying wrong codes. Send the link, or type /renew."
            * status.refuses_codes,
        ]
    return lines + [Text(note, "yellow") for note in notes if note]


def _seat(room: Room, session: Session, player: Player, me: str, routes: dict[str, Route]) -> Text:
    seat, user_id = player.player_id, player.user.user_id
    marks = [
        team_name(session.teams, seat),
        *session.role_names[seat : seat + 1],
        player.bot_level,
        "You" * (user_id == me),
        "Host" * (user_id == room.host_id and not room.among_strangers),
        "Ready" * any(member.ready for member in room.members if member.user_id == user_id),
        _ROUTES.get(routes.get(user_id), "") if player.present else "Away",
    ]
    name = short_name(player.user.display_name, pad=True)
    return Text.assemble(
        f"{seat + 1:2} {name}  ", (one_line(", ".join(filter(None, marks))), "dim")
    )


def _options(session: Session) -> str:
    def word(value: object) -> str:
        if isinstance(value, bool):
            return "on" if value else "off"
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    options = [f"{name} {word(value)}" for name, value in session.settings.items()]
    if session.clock:
        options.append(f"{clock(session.clock.bank)} each")
        options += [f"plus {session.clock.increment} s a move"] * bool(session.clock.increment)
    if session.turn_seconds:
        options.append(f"{clock(session.turn_seconds)} a turn")
    return one_line(", ".join(options))
