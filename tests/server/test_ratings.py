"""How ranks and departures move ratings."""

import pytest
from msgspec.structs import replace

from launcher.protocol.sessions import Departure
from launcher.protocol.users import Outcome
from launcher.server.model.records import Seat
from launcher.server.model.scoring import Skill, new_skills
from tests.support.stored import a_game


def ratings(ranks, teams=(), **changed_seats):
    names = "abcd"[: len(ranks)]
    seats = {n: Seat(user_id=name, **changed_seats.get(name, {})) for n, name in enumerate(names)}
    session = replace(a_game().sessions[0], seats=seats, ranks=dict(enumerate(ranks)), teams=teams)
    outcomes = {
        seat.user_id: Outcome.WIN if ranks[n] == 1 and not seat.departure else Outcome.LOSS
        for n, seat in seats.items()
    }
    after = new_skills(session, outcomes, dict.fromkeys(names, Skill()))
    return [after[name].rating for name in names]


def test_each_better_rank_gains_more():
    first, second, third, last = ratings([1, 2, 3, 4])
    assert first > second > third > last and first > 1000 > last


def test_one_against_two_is_an_even_match():
    alone, *pair = ratings([1, 2, 2], [[0], [1, 2]])
    assert pair[0] == pair[1] and alone - 1000 == 1000 - pair[0] > 0


@pytest.mark.parametrize(("stand_in", "is_last"), [(True, True), (False, False)])
def test_a_leaver_is_last_unless_the_rules_had_placed_them(stand_in, is_last):
    after = ratings([1, 2, 3, 4], b={"departure": Departure.RESIGNED, "stand_in": stand_in})
    assert (min(after) == after[1]) == is_last


def test_a_leaver_loses_alone():
    left = {"departure": Departure.RESIGNED, "stand_in": True}
    leaver, _, partner, _ = ratings([1, 2, 1, 2], [[0, 2], [1, 3]], a=left)
    assert leaver < 1000 < partner
