"""Draws, takebacks and pauses as one user sees them: what they may offer, and what is offered."""

from dataclasses import dataclass

from launcher.client.api.routes import Api
from launcher.client.play.pausing import Pausing, agreed_pause
from launcher.protocol.scene import Scene, listed
from launcher.protocol.sessions import DAY_SECONDS, Offer
from launcher.protocol.table import OfferButton, OfferCard
from launcher.protocol.words import translate


@dataclass(frozen=True)
class Question:
    """Asked by the launcher's own process, where a game cannot click for the player."""

    title: str
    consequence: str
    verb: str


@dataclass(frozen=True)
class Offers:
    scene: Scene
    user_id: str
    # Whether the server has pauses.
    may_pause: bool = False

    @property
    def need_no_answer(self) -> bool:
        """With no other person playing, an offer takes effect at once."""
        players = self.scene.players
        return all(
            one.is_bot or one.departure or one.user.user_id == self.user_id for one in players
        )

    @property
    def pausing(self) -> Pausing:
        return Pausing(self.scene, self.user_id)

    def buttons(self) -> list[OfferButton]:
        # A game with one person pauses whenever they are away.
        has_pause = agreed_pause(self.scene.session) or (self.may_pause and not self.need_no_answer)
        return self._draw_and_takeback() + (self.pausing.buttons() if has_pause else [])

    def make(self, api: Api, kind: str) -> None:
        """Does what the button of that kind says. Blocks."""
        session_id = self.scene.session.session_id
        if kind == "pause":
            api.pause(session_id)
        elif kind == "resume":
            api.resume(session_id)
        else:
            api.offer(session_id, kind)

    def answer(self, api: Api, card: OfferCard, accept: bool) -> None:
        """Declining one's own offer withdraws it. Blocks."""
        session = self.scene.session
        if card.kind != "pause":
            # With its number, so that an offer which has taken its place meanwhile is not answered.
            api.answer_offer(session.session_id, accept, card.number)
        elif accept:
            # With its length, for the same reason.
            api.pause(session.session_id, session.pause.seconds if session.pause else None)
        else:
            api.resume(session.session_id)

    def _draw_and_takeback(self) -> list[OfferButton]:
        session, at_once = self.scene.session, self.need_no_answer
        if session.offer or session.pause:
            return []
        buttons = []
        # A bot would refuse.
        if "draw" in session.offers and not any(player.is_bot for player in session.players):
            label = (
                translate("Panel", "End in a draw") if at_once else translate("Panel", "Offer draw")
            )
            buttons.append(OfferButton("draw", label, self._would_be_heard("draw")))
        if "takeback" in session.offers:
            label = translate("Panel", "Undo") if at_once else translate("Panel", "Take back")
            has_move = self.scene.update.can_take_back is not False
            buttons.append(
                OfferButton("takeback", label, has_move and self._would_be_heard("takeback"))
            )
        return buttons

    def _would_be_heard(self, kind: str) -> bool:
        """As the server judges it: not twice in one position, nor once the others have left."""
        declined = self.scene.session.declined
        if declined and (declined.by.user_id, declined.kind) == (self.user_id, kind):
            return False
        players = self.scene.players
        have_left = any(one.departure and one.user.user_id != self.user_id for one in players)
        return not (have_left and self.need_no_answer)

    def card(self) -> OfferCard | None:
        offer = self.scene.session.offer
        if offer is None or offer.kind not in ("draw", "takeback"):
            return self.pausing.card()
        is_ours, is_asked = offer.by.user_id == self.user_id, self.user_id in offer.waiting
        silent = [
            one.user.display_name for one in self.scene.players if one.user.user_id in offer.waiting
        ]
        notes = [
            ""
            if is_asked
            else translate("Panel", "Waiting for {names}…").format(names=listed(silent)),
            translate("Panel", "The game would no longer be rated.") if offer.unrates else "",
        ]
        return OfferCard(
            kind=offer.kind,
            number=offer.number,
            text=self._in_words(offer),
            note=" ".join(filter(None, notes)),
            can_answer=is_asked,
            can_withdraw=is_ours,
        )

    def news(self) -> str:
        """What came of the last offer. The next move ends it."""
        session = self.scene.session
        if declined := session.declined:
            if declined.kind == "draw":
                return translate("Panel", "The draw was declined.")
            return translate("Panel", "The takeback was declined.")
        if self.scene.update.back_to is None:
            return ""
        if session.unrated and self._is_between_people:
            return translate("Panel", "A move was taken back. The game is no longer rated.")
        return translate("Panel", "A move was taken back.")

    def before_offering(self, kind: str) -> Question | None:
        """None if the offer gives nothing away."""
        session, at_once = self.scene.session, self.need_no_answer
        if kind == "pause":
            return Question(
                translate("Panel", "Ask for a pause?"),
                translate("Panel", "Once everyone has agreed, the clocks stand still.")
                + f" {self.pausing.terms(DAY_SECONDS)}",
                translate("Panel", "Ask"),
            )
        if kind == "resume":
            return Question(
                translate("Panel", "Resume the game?"),
                translate("Panel", "The clocks run again once everyone has resumed."),
                translate("Panel", "Resume"),
            )
        if kind == "draw" and at_once:
            return Question(
                translate("Panel", "End the game in a draw?"),
                translate("Panel", "The game ends at once."),
                translate("Panel", "End in a draw"),
            )
        if kind == "draw":
            return Question(
                translate("Panel", "Offer a draw?"),
                translate("Panel", "If it is accepted, the game ends in a draw."),
                translate("Panel", "Offer draw"),
            )
        if session.unrated or not self._is_between_people:
            return None
        cost = (
            translate("Panel", "After a takeback this game is no longer rated.")
            if session.hidden_information
            else translate(
                "Panel", "The game stays rated unless this undoes something left to chance."
            )
        )
        if at_once:
            return Question(
                translate("Panel", "Undo your last move?"), cost, translate("Panel", "Undo")
            )
        return Question(
            translate("Panel", "Ask to take back your last move?"), cost, translate("Panel", "Ask")
        )

    def before_accepting(self, card: OfferCard) -> Question:
        if card.kind == "draw":
            title = translate("Panel", "Accept the draw?")
            effect = translate("Panel", "The game ends once everyone has accepted.")
        elif card.kind == "pause":
            title = translate("Panel", "Agree to the pause?")
            effect = translate("Panel", "Once everyone has agreed, the clocks stand still.")
        else:
            title = translate("Panel", "Accept the takeback?")
            effect = translate("Panel", "Any later moves are undone too.")
        consequence = " ".join(filter(None, [card.text, effect, card.note]))
        return Question(title, consequence, translate("Panel", "Accept"))

    @property
    def _is_between_people(self) -> bool:
        """Only such a game is rated. A bot that stands in for someone does not change that."""
        players = self.scene.players
        people = {one.user.user_id for one in players if one.departure or not one.is_bot}
        return len(people) == len(players) > 1

    def _in_words(self, offer: Offer) -> str:
        if offer.by.user_id == self.user_id:
            if offer.kind == "draw":
                return translate("Panel", "You offered a draw.")
            return translate("Panel", "You asked to take back your move.")
        if offer.kind == "draw":
            return translate("Panel", "{name} offers a draw.").format(name=offer.by.display_name)
        asks = translate("Panel", "{name} asks to take back their move.")
        return asks.format(name=offer.by.display_name)
