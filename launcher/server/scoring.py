"""What a finished game means for each person's record."""

from dataclasses import dataclass

from openskill.models import PlackettLuce

from launcher.protocol.sessions import Departure
from launcher.protocol.users import Outcome
from launcher.rules.engine import Position
from launcher.server.records import SessionRecord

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
    departure = session.seats[number].departure
    if more_seats or departure is Departure.KICKED:
        return Outcome.UNDECIDED
    if departure:
        return Outcome.LOSS
    if final.called_off:
        return Outcome.UNDECIDED
    if not final.game.winners:
        return Outcome.DRAW
    return Outcome.WIN if number in final.game.winners else Outcome.LOSS


def is_rated(session: SessionRecord, outcomes: dict[str, Outcome]) -> bool:
    only_people = len(outcomes) == len(session.seats) > 1
    return only_people and Outcome.UNDECIDED not in outcomes.values()


def skills_after(skills: dict[str, Skill], outcomes: dict[str, Outcome]) -> dict[str, Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills.values()]
    ranks = [1.0 if outcomes[user_id] is Outcome.LOSS else 0.0 for user_id in skills]
    rated = _MODEL.rate(teams, ranks=ranks)
    return {
        user_id: Skill(team[0].mu, team[0].sigma)
        for user_id, team in zip(skills, rated, strict=True)
    }
