"""An agreed pause as one user sees it: asking for it, answering, and going on."""

from dataclasses import dataclass

from launcher.protocol.scene import Scene, listed
from launcher.protocol.sessions import DAY_SECONDS, Pause, Session
from launcher.protocol.table import OfferButton, OfferCard
from launcher.protocol.words import translate

# The server numbers its offers from 0 up, and a pause not at all.
PAUSE_NUMBER = -1
# A server may claim any number.
_LONGEST_SECONDS = 1e8


def agreed_pause(session: Session) -> Pause | None:
    """Only one that has begun."""
    pause = session.pause
    return pause if pause and pause.seconds_left is not None else None


def time_in_words(seconds: float) -> str:
    """In whole hours, or else minutes. A span that has just begun counts as whole."""
    seconds = min(_LONGEST_SECONDS, max(0, seconds))
    if (minutes := int(seconds // 60)) < 59:
        several = translate("Panel", "{count} minutes").format(count=minutes)
        few = [translate("Panel", "less than a minute"), translate("Panel", "1 minute")]
        return few[minutes] if minutes < len(few) else several
    days, hours = divmod(int(seconds + 60) // 3600, 24)
    in_days = translate("Panel", "1 day") if days == 1 else translate("Panel", "{count} days")
    in_hours = translate("Panel", "1 hour") if hours == 1 else translate("Panel", "{count} hours")
    parts = [text.format(count=n) for text, n in ((in_days, days), (in_hours, hours)) if n]
    return listed(parts)


def time_left(seconds: float) -> str:
    return translate("Panel", "Time left: {time}").format(time=time_in_words(seconds))


def pace_in_words(days_per_turn: int) -> str:
    return translate("Panel", "{time} a turn").format(
        time=time_in_words(days_per_turn * DAY_SECONDS)
    )


@dataclass(frozen=True)
class Pausing:
    scene: Scene
    user_id: str

    def buttons(self) -> list[OfferButton]:
        session = self.scene.session
        if pause := agreed_pause(session):
            label = translate("Panel", "Resume")
            return [OfferButton("resume", label, self.user_id in pause.waiting)]
        if session.pause or session.paused or session.offer or session.days_per_turn:
            return []
        return [OfferButton("pause", translate("Panel", "Pause"))]

    def card(self) -> OfferCard | None:
        """A request that waits for its answers."""
        pause = self.scene.session.pause
        if pause is None or agreed_pause(self.scene.session):
            return None
        is_ours, is_asked = pause.by.user_id == self.user_id, self.user_id in pause.waiting
        asks = translate("Panel", "{name} asks for a pause.").format(name=pause.by.display_name)
        return OfferCard(
            kind="pause",
            number=PAUSE_NUMBER,
            text=translate("Panel", "You asked for a pause.") if is_ours else asks,
            note=self.terms(pause.seconds) if is_asked else self._waiting_for(pause),
            can_answer=is_asked,
            can_withdraw=is_ours,
        )

    def terms(self, seconds: float) -> str:
        terms = translate("Panel", "The game goes on when everyone resumes, or in {time}.")
        return terms.format(time=time_in_words(seconds))

    def news(self, pause: Pause, seconds_left: float) -> str:
        """How a pause that has begun stands."""
        people = [one for one in self.scene.players if not (one.is_bot or one.departure)]
        ready = [one.user for one in people if one.user.user_id not in pause.waiting]
        if any(user.user_id == self.user_id for user in ready):
            return f"{self._waiting_for(pause)} {self.terms(seconds_left)}"
        if ready:
            names = listed([user.display_name for user in ready])
            return translate("Panel", "{names} would like to resume.").format(names=names)
        return self.terms(seconds_left)

    def _waiting_for(self, pause: Pause) -> str:
        users = {one.user.user_id: one.user.display_name for one in self.scene.players}
        names = listed([users[user_id] for user_id in pause.waiting if user_id in users])
        return translate("Panel", "Waiting for {names}…").format(names=names)
