"""Who gives way when all the seats for browsers are taken."""

import time

import pytest

from launcher.phones.places import IDLE_SECONDS, NoPlace, Places
from launcher.protocol.gateway import Start


class Sitter:
    def __init__(self, places, idle_seconds):
        self.active_at = time.monotonic() - idle_seconds
        self.told = None
        self._places, self._place = places, places.take("")
        self._place.guest = self

    def end(self, why):
        self.told = why().title
        self._places.give_back(self._place)


def three_seats(hosted_room=""):
    places = Places(Start("key", 0, 3, 3, 60, hosted_room, False, []))
    return places, [Sitter(places, idle) for idle in (IDLE_SECONDS + 5, IDLE_SECONDS + 50, 5)]


def test_on_a_server_the_longest_idle_give_way_and_nobody_else():
    places, sitters = three_seats()
    places.require_one("")
    assert [one.told for one in sitters] == [None] * 3
    places.take("")
    assert [one.told for one in sitters] == [None, "You were away for a while", None]
    places.take("")
    with pytest.raises(NoPlace, match="are taken"):
        places.take("")
    assert sitters[0].told and not sitters[2].told


def test_in_a_hosted_room_nobody_gives_way():
    places, _ = three_seats("room")
    with pytest.raises(NoPlace, match="are taken"):
        places.take("")
