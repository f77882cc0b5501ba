"""What a finished game means for each person's record."""

from dataclasses import dataclass

from openskill.models import PlackettLuce

from launcher.protocol.sessions import Departure
from launcher.protocol.users import Outcome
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
    if len(outcomes) != len(session.seats):
        return {}
    rivals = [seat.user_id for _, seat in sorted(session.seats.items()) if _took_part(seat)]
    if len(rivals) < 2:
        return {}
    after = skills_after({user_id: skills[user_id] for user_id in rivals}, outcomes)
    return {key: skill for key, skill in after.items() if outcomes[key] is not Outcome.UNDECIDED}


def _took_part(seat: Seat) -> bool:
    if seat.unrated or seat.departure is Departure.KICKED:
        return False
    return not seat.unseen or seat.departure is Departure.RESIGNED


def skills_after(skills: dict[str, Skill], outcomes: dict[str, Outcome]) -> dict[str, Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills.values()]
    ranks = [1.0 if outcomes[user_id] is Outcome.LOSS else 0.0 for user_id in skills]
    rated = _MODEL.rate(teams, ranks=ranks)
    return {
        user_id: Skill(team[0].mu, team[0].sigma)
        for user_id, team in zip(skills, rated, strict=True)
    }
