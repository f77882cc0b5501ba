"""Keeping the places in memory up with what other processes do to them."""

from functools import partial

from launcher.protocol.errors import Reason
from launcher.server.alarms import Alarms
from launcher.server.errors import Refused
from launcher.server.hub import Hub
from launcher.server.places import Places
from launcher.server.sharing.peers import Peers
from launcher.server.sharing.presence import ANYWHERE, Presence
from launcher.server.store.changes import CHANGED
from launcher.server.table import Place
from launcher.server.timekeeper import Timekeeper

# More than this, while a place is locked, is cheaper to read than to keep.
_MOST_NEWS = 50


class Following:
    def __init__(
        self,
        places: Places,
        hub: Hub,
        timekeeper: Timekeeper,
        presence: Presence,
        peers: Peers,
        alarms: Alarms,
    ) -> None:
        self._places = places
        self._memory = places.memory
        self._hub = hub
        self._presence = presence
        self._timekeeper = timekeeper
        self._alarms = alarms
        places.on_doubt = self._catch_up
        peers.listen(CHANGED, self._changed)
        peers.on_catch_up.append(self._doubt_everything)
        peers.on_cut_off.append(self._send_everyone_away)

    def _changed(self, _sender: str, place_id: str, revision: str, step_text: str = "") -> None:
        place = self._memory.places.get(place_id)
        if place is None or int(revision) <= place.revision:
            return
        if place.visitors or any(map(self._hub.is_attended, (place.id, *place.tables))):
            place.news.append((int(revision), step_text))
            del place.news[:-_MOST_NEWS]
            self._catch_up(place)
        else:
            # The process that changed it keeps its time now.
            self._memory.forget(place)
            for session_id in place.tables:
                self._timekeeper.release(session_id)

    def _doubt_everything(self) -> None:
        for place in self._memory.places.values():
            place.is_stale = True
            self._catch_up(place)

    def _send_everyone_away(self) -> None:
        """Their games may be going on without them, and another process may do better."""
        refusal = Refused(Reason.UNAVAILABLE, "The server cannot reach its database.")
        for user_id in list(self._presence.here.get(ANYWHERE, ())):
            self._hub.sign_out(user_id, lambda _: True, refusal)

    def _catch_up(self, place: Place) -> None:
        self._alarms.soon(("follow", place.id), partial(self._places.catch_up, place.id))
