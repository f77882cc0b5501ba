"""Offers of a draw or a takeback, and the answers to them."""

from dataclasses import dataclass

from msgspec.structs import replace

from launcher.protocol.errors import Reason
from launcher.server.model import access
from launcher.server.model.errors import Refused
from launcher.server.model.records import OfferRecord, SessionRecord
from launcher.server.model.steps import Step
from launcher.server.play.history import standing_steps
from launcher.server.play.referee import Referee
from launcher.server.play.room import LiveSession
from launcher.server.store.changes import Change
from launcher.server.store.rooms import RoomStore


@dataclass
class Offers:
    referee: Referee
    store: RoomStore

    async def offer(self, live: LiveSession, user_id: str, kind: str) -> None:
        record = live.record
        access.require_playing(record, user_id)
        if kind not in record.offers:
            kinds = " and ".join(record.offers) or "none"
            raise Refused(Reason.INVALID, f"That is not one of this game's offers ({kinds}).")
        if record.offer:
            if (record.offer.by, record.offer.kind) == (user_id, kind):
                return
            raise Refused(Reason.INVALID, "Another offer is waiting for its answer.")
        if (declined := record.declined) and (declined.by, declined.kind) == (user_id, kind):
            raise Refused(Reason.INVALID, "That was declined. You can ask again after a move.")
        others = [one for one in record.people_playing() if one != user_id]
        if not others and len(record.people()) > 1:
            raise Refused(Reason.INVALID, "The other players have left.")
        if not others and kind == "draw" and record.bot_seats:
            raise Refused(Reason.INVALID, "Bots do not agree to a draw.")
        draft = record.draft()
        draft.offers_made += 1
        draft.offer = OfferRecord(kind=kind, by=user_id, waiting=others)
        if kind == "takeback":
            _, undone = await self._takeback(record, user_id)
            draft.offer.unrates = _unrates(record, undone)
        await self._go_on(live, draft)

    async def answer(
        self, live: LiveSession, user_id: str, accept: bool, number: int | None
    ) -> None:
        """Whoever made the offer withdraws it by declining."""
        record = live.record
        access.require_playing(record, user_id)
        if (offer := record.offer) is None or number not in (None, record.offers_made):
            raise Refused(Reason.INVALID, "That offer no longer stands.")
        if accept and user_id == offer.by:
            raise Refused(Reason.INVALID, "Your own offer is for the others to accept.")
        draft = record.draft()
        if accept:
            waiting = [one for one in offer.waiting if one != user_id]
            draft.offer = replace(offer, waiting=waiting)
        else:
            draft.offer, draft.declined = None, record.declined if user_id == offer.by else offer
        await self._go_on(live, draft)

    async def _go_on(self, live: LiveSession, draft: SessionRecord) -> None:
        if (offer := draft.offer) is None or offer.waiting:
            await live.room.commit(Change(sessions=[draft]))
            return
        engine, draft.offer = await self.referee.engine(live), None
        if offer.kind == "draw":
            step = Step(draft.id, "draw", engine.agree_draw(live.position))
        else:
            earlier, undone = await self._takeback(draft, offer.by)
            draft.unrated |= _unrates(draft, undone)
            position = engine.take_back(live.position, earlier.position)
            step, draft.nudge = Step(draft.id, "takeback", position, undone[0].seat), None
        await self.referee.commit(live, step, draft)

    async def _takeback(self, record: SessionRecord, user_id: str) -> tuple[Step, list[Step]]:
        """The step before the user's last move, and those from that move on."""
        steps, seats = standing_steps(await self.store.steps(record.id)), record.seats_of(user_id)
        own = [n for n, step in enumerate(steps) if step.kind == "move" and step.seat in seats]
        if not own:
            raise Refused(Reason.INVALID, "You have no move to take back.")
        if any(step.kind not in ("move", "tick") for step in steps[own[-1] :]):
            raise Refused(Reason.INVALID, "Someone has left or run out of time since your move.")
        return steps[own[-1] - 1], steps[own[-1] :]


def _unrates(record: SessionRecord, undone: list[Step]) -> bool:
    is_rated = len(record.people()) == len(record.seats) > 1 and not record.unrated
    was_by_chance = any(step.position.game.used_chance for step in undone)
    return is_rated and (record.hidden_information or was_by_chance)
