"""A pushed update is encoded without its model, and must be just what the model would give."""

import json
from unittest.mock import Mock

from hypothesis import given
from hypothesis import strategies as st

from launcher.protocol.live import encode
from launcher.protocol.sessions import Departure, Result, Status
from launcher.rules.engine import Position
from launcher.rules.result import RulesResult
from launcher.server.model.records import Seat, SessionRecord
from launcher.server.model.steps import Step
from launcher.server.play.room import LiveSession
from launcher.server.play.updates import Updates

SEATS = st.integers(0, 3)
TEXTS = st.sampled_from(["", "text", '"é\n'])
SEAT_LISTS = st.lists(SEATS, unique=True)


def by_seat(values):
    return st.none() | st.dictionaries(SEATS, values)


GAMES = st.builds(
    RulesResult,
    state=st.just("secret"),
    views=st.just(["secret 0", "secret 1", "secret 2", "secret 3"]),
    public_view=st.none() | TEXTS,
    turn=st.none() | SEAT_LISTS,
    scores=by_seat(st.sampled_from([1, 2.5])),
    legal_moves=by_seat(st.lists(TEXTS, max_size=2)),
    said=st.none() | TEXTS,
    said_to=by_seat(TEXTS),
    roles=by_seat(TEXTS),
)
POSITIONS = st.builds(
    Position,
    version=st.just(5),
    game=GAMES,
    deadlines=st.dictionaries(SEATS, st.just(9.5)),
    banks=by_seat(st.just(60.0)),
    back_to=st.sampled_from([None, 0]),
    moved=st.none() | SEAT_LISTS.map(tuple),
)


@given(POSITIONS, st.booleans(), st.sampled_from([[], ["takeback"]]))
def test_each_watcher_is_pushed_the_update_for_their_own_seats(position, is_over, offers):
    seats = [Seat(user_id=user_id) for user_id in ("two seats", "one seat", "two seats", "gone")]
    seats[3].departure = Departure.RESIGNED
    record = SessionRecord(
        **dict.fromkeys(("host_id", "game_id", "game_name", "package_hash", "client_hash"), "x"),
        status=Status.FINISHED if is_over else Status.RUNNING,
        seats=dict(enumerate(seats)),
        role_names=[],
        features=[],
        offers=offers,
    )
    shown = {"guest": [], "two seats": [0, 2], "one seat": [1], "gone": [3] * is_over, "other": []}
    watchers = [Mock(user_id=user_id) for user_id in shown]
    clock = Mock(now=lambda: 0, with_allowance=lambda at: at)
    updates = Updates(Mock(watchers=lambda _: watchers), clock)
    live, step = LiveSession(Mock(), record), Step(record.id, "move", position, 1)
    result = Result(winners=[1]) if is_over else None

    updates.push(live, step, result)

    for watcher, own in zip(watchers, shown.values(), strict=True):
        pushed = json.loads(*watcher.send_encoded.call_args.args)
        assert pushed == json.loads(encode(updates.update(live, step, own, result)))
        assert pushed["views"] == {str(seat): f"secret {seat}" for seat in own}
