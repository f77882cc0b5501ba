"""Who sits where. These functions change a draft and store nothing."""

import math
from collections.abc import Sequence
from itertools import chain, count

from launcher.protocol.avatars import BOT_NAMES
from launcher.protocol.errors import Reason
from launcher.protocol.games import Feature, GameInfo, supports_bots
from launcher.protocol.sessions import SessionPlan
from launcher.rules.endings import sides_of
from launcher.server.catalog.catalog import Game
from launcher.server.model.errors import Refused
from launcher.server.model.records import BOT_PREFIX, Seat, SessionRecord, is_bot


def new_session(package: Game, host_id: str, room_id: str = "") -> SessionRecord:
    game = package.info
    return SessionRecord(
        room_id=room_id,
        host_id=host_id,
        settings=dict(game.default_settings),
        game_id=game.id,
        game_name=game.display_name,
        role_names=game.role_names,
        features=game.features,
        package_hash=package.content_hash,
        client_hash=game.client_hash,
        clock=game.clock,
        teams=game.teams,
        offers=game.offers,
        hidden_information=game.hidden_information,
        open_replay=game.open_replay,
        preferences_schema=game.preferences_schema,
        languages=list(game.translations),
    )


def limit_turns(session: SessionRecord, seconds: float) -> None:
    """Give a game that has turns and no clock of its own a time for each turn."""
    if Feature.TURN in session.features and not session.clock:
        session.turn_seconds = math.ceil(seconds)


def free_seat(session: SessionRecord, wanted: int | None) -> int:
    free = session.free_seats()
    if wanted is None:
        if not free:
            raise Refused(Reason.FULL, "Every seat is taken.")
        return free[0]
    if wanted in session.seats:
        raise Refused(Reason.INVALID, "That seat is taken.")
    if wanted not in free:
        last = len(session.role_names) - 1
        raise Refused(Reason.INVALID, f"There is no seat {wanted}: they go from 0 to {last}.")
    return wanted


def sit(session: SessionRecord, user_id: str, wanted: int | None) -> None:
    """Seat the user, or move them if they ask for a seat other than their own."""
    held = session.seats_of(user_id)
    if held and (wanted is None or wanted in held):
        return
    session.seats[free_seat(session, wanted)] = Seat(user_id=user_id)
    if held:
        del session.seats[held[0]]


def unseat(session: SessionRecord, user_id: str) -> None:
    for number in session.seats_of(user_id):
        del session.seats[number]


def seat_bot(session: SessionRecord, game: GameInfo, number: int, level: str = "") -> None:
    taken = {seat.user_id for seat in session.seats.values()}
    names = chain(BOT_NAMES, map(str, count(len(BOT_NAMES) + 1)))
    bot_id = next(BOT_PREFIX + name for name in names if BOT_PREFIX + name not in taken)
    session.seats[number] = Seat(user_id=bot_id, bot_level=level or game.default_bot_level)


def add_bot(session: SessionRecord, game: GameInfo, wanted: int | None, level: str) -> None:
    """As a host asks for it."""
    if not supports_bots(game.features):
        raise Refused(Reason.INVALID, "This game has no bot.")
    if level and level not in game.bot_levels:
        levels = ", ".join(game.bot_levels) or "it has none"
        raise Refused(Reason.INVALID, f"That is not one of this bot's levels ({levels}).")
    seat_bot(session, game, free_seat(session, wanted), level)


def seat_as_planned(session: SessionRecord, game: GameInfo, plan: SessionPlan) -> None:
    for number, level in plan.bots.items():
        add_bot(session, game, number, level)
    for wanted in plan.seats or (None,):
        session.seats[free_seat(session, wanted)] = Seat(user_id=session.host_id)


def seat_opponents(session: SessionRecord, game: GameInfo, user_ids: list[str], size: int) -> None:
    """Seat a table of this size afresh, with the people on different sides and bots beside them."""
    session.seats = {}
    numbers = [number for number in session.free_seats() if number in game.seats_for(size)]
    session.seats = {n: Seat(user_id=one) for n, one in zip(numbers, user_ids, strict=False)}
    for number in numbers[len(user_ids) :]:
        seat_bot(session, game, number)


def seat_waiting(session: SessionRecord, user_ids: list[str], yielding: Sequence[int] = ()) -> None:
    """Those without a seat get the free ones, then the bots', then those in `yielding`."""
    bots = [number for number, seat in sorted(session.seats.items()) if is_bot(seat.user_id)]
    waiting = [user_id for user_id in user_ids if not session.seats_of(user_id)]
    offered = dict.fromkeys([*session.free_seats(), *reversed(bots), *yielding])
    for user_id, number in zip(waiting, offered, strict=False):
        session.seats[number] = Seat(user_id=user_id)


def rotate(session: SessionRecord) -> None:
    """Everyone moves up, so that the second player now starts. Partners stay together."""
    sides = sides_of(sorted(session.seats), session.teams)
    for size in set(map(len, sides)):
        alike = [side for side in sides if len(side) == size]
        numbers = [number for row in zip(*alike, strict=True) for number in row]
        sitters = [session.seats[number] for number in numbers]
        session.seats.update(zip(numbers, [*sitters[1:], *sitters[:1]], strict=True))
