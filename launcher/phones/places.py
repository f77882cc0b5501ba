"""Who has one of the gateway's seats, of which there are only so many."""

import time
from dataclasses import dataclass

from launcher.phones import page_words
from launcher.phones.guest import Guest
from launcher.protocol.gateway import Start
from launcher.protocol.words import translate

# On a full server, someone who has done nothing for this long gives way.
IDLE_SECONDS = 15 * 60


class NoPlace(Exception):
    """The text is for the player."""


@dataclass(eq=False)
class Place:
    client_network: str
    # None while its holder is on the way in, or waits for a match.
    guest: Guest | None = None


class Places:
    def __init__(self, start: Start) -> None:
        self._start = start
        self._taken: list[Place] = []

    def guest_in(self, room_id: str, user_id: str) -> Guest | None:
        guests = (place.guest for place in self._taken if place.guest)
        return next((one for one in guests if one.is_for(room_id, user_id)), None)

    def require_one(self, client_network: str) -> None:
        """Raises `NoPlace`."""
        neighbours = [each for each in self._taken if each.client_network == client_network]
        most = self._start.seats_per_address
        if client_network and len(neighbours) >= most and most < self._start.seats:
            raise NoPlace(
                translate("Phones", "Too many people on your network play here in a browser.")
            )
        if len(self._taken) >= self._start.seats and not self._idlest():
            raise NoPlace(
                translate(
                    "Phones",
                    "All the seats for browsers are taken. "
                    "Try again when someone has left, or play in Cavoke Launcher.",
                )
            )

    def take(self, client_network: str) -> Place:
        """Raises `NoPlace`."""
        self.require_one(client_network)
        if len(self._taken) >= self._start.seats and (idlest := self._idlest()):
            idlest.end(page_words.given_away)
        self._taken.append(place := Place(client_network))
        return place

    def give_back(self, place: Place) -> None:
        if place in self._taken:
            self._taken.remove(place)

    def close(self) -> None:
        for place in list(self._taken):
            if place.guest:
                place.guest.end()

    def _idlest(self) -> Guest | None:
        if self._start.hosted_room:
            return None
        long_ago = time.monotonic() - IDLE_SECONDS
        idle = [p.guest for p in self._taken if p.guest and p.guest.active_at < long_ago]
        return min(idle, key=lambda guest: guest.active_at, default=None)
