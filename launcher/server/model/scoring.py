"""What a finished game means for each person's record."""

from dataclasses import dataclass
from statistics import fmean

from openskill.models import PlackettLuce

from launcher.protocol.sessions import Departure
from launcher.protocol.users import Outcome
from launcher.rules.endings import sides_of
from launcher.rules.engine import Position
from launcher.server.model.records import Seat, SessionRecord

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class Skill:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """Starts at 1000. It follows mu alone, so that a loss never raises it."""
        return round(1000 + 40 * (self.mu - _MODEL.mu))


def outcome_for(user_id: str, session: SessionRecord, final: Position) -> Outcome:
    number, *more_seats = session.seats_of(user_id)
    seat = session.seats[number]
    if more_seats or seat.unrated or seat.departure is Departure.KICKED:
        return Outcome.UNDECIDED
    if seat.departure:
        return Outcome.LOSS
    if final.called_off:
        return Outcome.UNDECIDED
    if not final.game.winners:
        return Outcome.DRAW
    if number in final.game.winners:
        return Outcome.WIN
    return Outcome.UNDECIDED if seat.unseen else Outcome.LOSS


def new_skills(
    session: SessionRecord, outcomes: dict[str, Outcome], skills: dict[str, Skill]
) -> dict[str, Skill]:
    """For those whom this game rates. One who leaves is rated even if that calls the game off."""
    if len(outcomes) != len(session.seats) or session.unrated:
        return {}
    seats = {number: seat for number, seat in sorted(session.seats.items()) if _took_part(seat)}
    stayed = [number for number, seat in seats.items() if not seat.departure]
    # Whoever left shares nothing with their team.
    sides = [*sides_of(stayed, session.teams), *([n] for n in seats if n not in stayed)]
    if len(sides) < 2:
        return {}
    ranks = session.ranks or {}
    last = max(ranks.values(), default=1) + 1

    def place(number: int) -> int:
        # Where the rules themselves dealt with a departure and played on, they know its place.
        was_ranked = not seats[number].stand_in and session.ended_by != number
        if number in ranks and (number in stayed or (was_ranked and ranks[number] > 1)):
            return ranks[number]
        return last if outcomes[seats[number].user_id] is Outcome.LOSS else 1

    after = skills_after(
        [{seats[n].user_id: skills[seats[n].user_id] for n in side} for side in sides],
        [min(map(place, side)) for side in sides],
    )
    return {key: skill for key, skill in after.items() if outcomes[key] is not Outcome.UNDECIDED}


def _took_part(seat: Seat) -> bool:
    if seat.unrated or seat.departure is Departure.KICKED:
        return False
    return not seat.unseen or seat.departure is Departure.RESIGNED


def skills_after(sides: list[dict[str, Skill]], places: list[int]) -> dict[str, Skill]:
    """A side counts as its average player, since a game's rules balance one against two."""
    averages = [
        Skill(fmean(s.mu for s in side.values()), fmean(s.sigma**2 for s in side.values()) ** 0.5)
        for side in sides
    ]
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in averages]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return {
        # The less is known of a player, the further they move.
        user_id: Skill(
            skill.mu + (after.mu - before.mu) * (skill.sigma / before.sigma) ** 2,
            skill.sigma * after.sigma / before.sigma,
        )
        for side, before, [after] in zip(sides, averages, rated, strict=True)
        for user_id, skill in side.items()
    }
