"""The commands that begin with a slash, and where each is on offer."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from launcher.client.errors import ClientError
from launcher.client.play.starting import one_of, typed_clock
from launcher.client.play.visit import request
from launcher.protocol.games import Feature, supports_bots
from launcher.protocol.lengths import MAX_CHAT_LENGTH
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session, SessionOptions, Status
from launcher.terminal import table_commands
from launcher.terminal.state import TerminalState

_MOST_TURN_SECONDS = 7 * 24 * 3600
_CHANGE_THE_ROOM: tuple[str, ...] = (
    "/ready",
    "/bot",
    "/unbot",
    "/sit",
    "/watch",
    "/set",
    "/clock",
    "/bank",
    "/say",
)
_CHANGE_THE_ROOM += ("/lock", "/unlock", "/renew", "/remove")
_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


@dataclass(frozen=True)
class Command:
    usage: str
    summary: str

    @property
    def name(self) -> str:
        return self.usage.split()[0]


def on_offer(state: TerminalState) -> list[Command]:
    """The likeliest first."""
    session, room, me = state.session, state.room, state.connection.me.user_id
    panel = state.model.show().panel if state.model else None
    waiting = session is not None and session.status is Status.WAITING
    seated = session is not None and bool(session.seats_of(me))
    is_host = room is not None and room.host_id == me and not room.among_strangers
    hosting, may_lock = waiting and is_host, is_host and state.connection.is_a_launcher
    hurry = panel.hurry.how if panel and panel.hurry else ""
    with_bots = hosting and session is not None and supports_bots(session.features)
    offer, can_offer = (
        panel and panel.offer,
        [each.kind for each in panel.can_offer] if panel else [],
    )
    at_once = state.model is not None and state.model.offers.need_no_answer
    has_log = panel and session and Feature.DESCRIBE_MOVE in session.features
    rows = [
        (offer and offer.can_answer, f"/accept {offer.kind if offer else ''}", "Accept the offer"),
        (offer and offer.can_answer, "/decline", "Decline the offer"),
        (offer and offer.can_withdraw, "/withdraw", "Withdraw your offer"),
        ("resume" in can_offer, "/resume", "Go on once everyone has said so"),
        (waiting and seated and not hosting, "/ready", "Say that you are ready, or no longer"),
        (hosting or (waiting and seated), "/start", "Start the game"),
        (with_bots, "/bot [LEVEL]", "Seat a bot"),
        (panel and panel.rematch == "open", "/rematch", "Play again"),
        (room and panel and panel.finished, "/room", "Go back to the room"),
        (state.model and state.model.seating.choices(), "/seat NUMBER", "Play another seat"),
        (True, "/help", "Show this"),
        (True, "/rules", "How to play"),
        (panel and panel.can_resign, "/moves", "List your legal moves"),
        (has_log, "/log", "List the moves so far"),
        ("takeback" in can_offer and at_once, "/undo", "Take back your last move"),
        ("takeback" in can_offer and not at_once, "/takeback", "Ask to take back your last move"),
        ("draw" in can_offer, "/draw", "End in a draw" if at_once else "Offer a draw"),
        ("pause" in can_offer, "/pause", "Ask for a pause"),
        (panel and panel.can_save, "/save [FILE]", "Save the game as a file"),
        (hurry == "nudge", "/nudge", "Remind whoever is to move"),
        (hurry == "start_clock", "/hurry", "Start a clock on their turn"),
        (hurry == "call_off", "/calloff", "End this stalled game, unrated"),
        (room, "/say TEXT", "Chat"),
        (True, "/quit", "Stop for now, as Ctrl+C does"),
        (panel and panel.can_resign, "/resign", "Give up this game"),
        (waiting, "/sit [NUMBER]", "Take a seat, or change seats"),
        (waiting and seated, "/watch", "Give up your seat and watch"),
        (with_bots, "/unbot NUMBER", "Remove the bot in that seat"),
        (hosting, "/set NAME VALUE", "Change a setting"),
        (hosting, "/clock SECONDS", "Limit each turn; 0 for no clock"),
        (
            hosting and state.game and state.game.clock,
            "/bank 5+3|off",
            "Set each player's minutes, and the seconds added for a move",
        ),
        (is_host and room and len(room.members) > 1, "/remove NAME", "Send someone away for good"),
        (may_lock and room and not room.locked, "/lock", "Let nobody else join"),
        (may_lock and room and room.locked, "/unlock", "Let others join again"),
        (may_lock and waiting, "/renew", "Replace the code and the link"),
        (state.hosted or state.phone_link, "/phones", "Show a QR code by which phones join"),
        (state.hosted and state.phone_link, "/nophones", "Shut the phones out"),
        (room and not (panel and panel.can_resign), "/leave", "Leave the room for good"),
    ]
    return [Command(usage, summary) for offered, usage, summary in rows if offered]


async def ask_server(state: TerminalState, name: str, rest: str) -> None:
    """Carry out a command that is on offer. What comes of it arrives as a push."""
    api, room = state.connection.api, state.room
    room_id = room.room_id if room else ""
    if name == "/bot":
        await state.until(lambda: state.knows_game)
    if name == "/say":
        if not 0 < len(rest) <= MAX_CHAT_LENGTH:
            raise ClientError(f"Type /say and a message of up to {MAX_CHAT_LENGTH} characters.")
        await request(lambda: api.chat(room_id, rest))
    elif name == "/room":
        state.back_to(await request(lambda: api.next_session(room_id)))
    elif name == "/leave":
        await request(lambda: state.servers.leave_room(state.connection, room_id))
    elif name in ("/lock", "/unlock"):
        await request(lambda: api.set_locked(room_id, name == "/lock"))
    elif name == "/renew":
        await request(lambda: api.renew_code(room_id))
        await request(state.servers.host.refresh)
    elif name == "/nophones":
        await request(state.servers.host.close_to_phones)
    elif name == "/remove" and room:
        member_id = _member_called(room, rest)
        await request(lambda: api.kick(room_id, member_id))
    elif name == "/ready" and room:
        me = state.connection.me.user_id
        ready = any(member.ready for member in room.members if member.user_id == me)
        await request(lambda: api.set_ready(room_id, not ready))
    elif name in table_commands.OFFER_COMMANDS:
        await table_commands.offer_or_answer(state, name, rest)
    elif state.session:
        await request(_session_call(state, state.session, name, rest))


async def await_outcome(state: TerminalState, name: str, before: Room | None) -> None:
    """The push of what a command did may come well after the server's answer to it."""
    if name == "/start":
        await state.until(lambda: state.model)
    elif name in ("/resign", "/nudge", "/hurry", "/calloff"):
        await state.until(lambda: name not in [command.name for command in on_offer(state)])
    elif name == "/rematch":
        # The server may ask again, about a new version of the game.
        asked = state.session and state.session.rematch_question
        await state.until(
            lambda: (
                name not in [command.name for command in on_offer(state)]
                or (state.session and state.session.rematch_question) != asked
            )
        )
    elif name in _CHANGE_THE_ROOM and before and state.room is before:
        # A command that changed nothing has no push.
        now = await request(lambda: state.connection.api.get_room(before.room_id))
        await state.until(lambda: now == before or state.room is not before)


def seat_number(typed: str) -> int:
    """People count seats from 1."""
    return _number(typed, 1, 999, "Name the seat by its number, such as 2.") - 1


def _session_call(
    state: TerminalState, session: Session, name: str, rest: str
) -> Callable[[], object]:
    api, session_id = state.connection.api, session.session_id
    if name == "/resign" and rest.lower() != "yes":
        raise ClientError("Resigning cannot be taken back. To do it, type: /resign yes")
    sit = api.change_role if session.seats_of(state.connection.me.user_id) else api.join_session

    def configure(**options: Any) -> Session:
        return api.configure_session(session_id, SessionOptions(**options))

    calls: dict[str, Callable[[], object]] = {
        "/start": lambda: api.start(session_id),
        "/bot": lambda: api.add_bot(session_id, level=_bot_level(state, rest)),
        "/unbot": lambda: api.remove_bot(session_id, seat_number(rest)),
        "/sit": lambda: (
            sit(session_id, seat_number(rest)) if rest else api.join_session(session_id)
        ),
        "/watch": lambda: api.stand_up(session_id),
        "/set": lambda: configure(settings=_setting(session, rest)),
        "/clock": lambda: configure(
            turn_seconds=_number(rest, 0, _MOST_TURN_SECONDS, "Give the seconds, as in: /clock 60")
        ),
        "/bank": lambda: configure(clock=typed_clock(rest)),
        "/rematch": lambda: api.rematch(session_id),
        "/nudge": lambda: api.hurry(session_id, "nudge"),
        "/hurry": lambda: api.hurry(session_id, "start_clock"),
        "/calloff": lambda: api.hurry(session_id, "call_off"),
        "/resign": lambda: api.leave_session(session_id),
    }
    return calls[name]


def _member_called(room: Room, typed: str) -> str:
    others = {m.display_name: m.user_id for m in room.members if m.user_id != room.host_id}
    for name, user_id in others.items():
        if name.casefold().split() == typed.casefold().split():
            return user_id
    raise ClientError(f"Type /remove and one of these names: {', '.join(others)}.")


def _bot_level(state: TerminalState, typed: str) -> str:
    return one_of(state.game.bot_levels, typed, "bot level") if typed and state.game else typed


def _setting(session: Session, typed: str) -> dict[str, Any]:
    name, _, value = typed.replace("=", " ", 1).partition(" ")
    if name not in session.settings or not (value := value.strip()):
        names = ", ".join(session.settings) or "this game has none"
        raise ClientError(f"Type /set, a setting ({names}) and its value.")
    if isinstance(session.settings[name], str):
        return {name: value}
    try:
        return {name: _SWITCHES[value.lower()] if value.lower() in _SWITCHES else json.loads(value)}
    except ValueError:
        raise ClientError(f"{value} is not a number, on or off.") from None


def _number(typed: str, least: int, most: int, advice: str) -> int:
    if not (typed.isdecimal() and len(typed) < 10 and least <= int(typed) <= most):
        raise ClientError(advice)
    return int(typed)
