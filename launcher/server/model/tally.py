"""A room's count of wins, draws and losses."""

from launcher.protocol.sessions import Status
from launcher.protocol.users import Outcome
from launcher.server.model.records import RoomRecord, SessionRecord
from launcher.server.model.scoring import outcome_for
from launcher.server.model.steps import Step

Tally = dict[str, dict[Outcome, int]]
# People come and go in a public room, and its record must stay small.
_MOST_KEPT_OF_FORMER_MEMBERS = 100


def tally_with(room: RoomRecord, session: SessionRecord, last_step: Step | None) -> Tally:
    """The stored tally, with this session if it has finished."""
    if session.status is not Status.FINISHED or not last_step or session.id == room.untallied_id:
        return room.tally
    tally = dict(room.tally)
    if len(tally) > _MOST_KEPT_OF_FORMER_MEMBERS:
        tally = {user_id: counts for user_id, counts in tally.items() if user_id in room.members}
    for user_id in {seat.user_id for seat in session.seats.values()}:
        outcome = outcome_for(user_id, session, last_step.position)
        if outcome is not Outcome.UNDECIDED:
            counts = tally.get(user_id, {})
            tally[user_id] = counts | {outcome: counts.get(outcome, 0) + 1}
    return tally
