"""Who is at which room or session, through this process or any other."""

from collections.abc import Callable, Collection

from launcher.server.cluster.peers import Peers

# Everyone who is connected is present here.
ANYWHERE = "*"

_ById = dict[str, set[str]]


class Presence:
    def __init__(self, peers: Peers) -> None:
        self.on_change: list[Callable[[str], None]] = []
        # Given the id of a user who has come or gone.
        self.on_user_change: list[Callable[[str], None]] = []
        self._peers = peers
        self._by_process: dict[str, _ById] = {peers.own_id: {}}
        self.here = self._by_process[peers.own_id]
        # A peer's whole list while it is arriving, so that nobody seems to leave meanwhile.
        self._arriving: dict[str, _ById] = {}
        peers.listen("present", self._heard)
        peers.listen("list", self._list_begun)
        peers.listen("on list", self._on_list)
        peers.listen("list over", self._list_over)
        peers.on_asked.append(self._send_list)
        peers.on_loss.append(self._lost)

    def has(self, watched_id: str, user_id: str) -> bool:
        return any(user_id in groups.get(watched_id, ()) for groups in self._by_process.values())

    def attended_ids(self) -> set[str]:
        return set[str]().union(*self._by_process.values())

    def count_people(self) -> int:
        groups = (group for groups in self._by_process.values() for group in groups.values())
        return len(set[str]().union(*groups))

    def set_here(self, watched_id: str, user_id: str, is_present: bool) -> None:
        if is_present != (user_id in self.here.get(watched_id, ())):
            self._peers.tell("present", watched_id, user_id, "yes" if is_present else "")
            self._set(self.here, watched_id, user_id, is_present)

    def _set(self, groups: _ById, watched_id: str, user_id: str, is_present: bool) -> None:
        was_present = self.has(watched_id, user_id)
        if is_present:
            groups.setdefault(watched_id, set()).add(user_id)
        elif group := groups.get(watched_id):
            group.discard(user_id)
            if not group:
                del groups[watched_id]
        if was_present != self.has(watched_id, user_id):
            self._changed(watched_id, [user_id])

    def _changed(self, watched_id: str, user_ids: Collection[str]) -> None:
        for listener in self.on_change:
            listener(watched_id)
        for listener in self.on_user_change:
            for user_id in user_ids:
                listener(user_id)

    def _heard(self, peer: str, watched_id: str, user_id: str, is_present: str) -> None:
        self._set(self._by_process.setdefault(peer, {}), watched_id, user_id, bool(is_present))

    def _send_list(self) -> None:
        self._peers.tell("list")
        for watched_id, user_ids in self.here.items():
            for user_id in user_ids:
                self._peers.tell("on list", watched_id, user_id)
        self._peers.tell("list over")

    def _list_begun(self, peer: str) -> None:
        self._arriving[peer] = {}

    def _on_list(self, peer: str, watched_id: str, user_id: str) -> None:
        if peer in self._arriving:
            self._arriving[peer].setdefault(watched_id, set()).add(user_id)

    def _list_over(self, peer: str) -> None:
        if (now := self._arriving.pop(peer, None)) is not None:
            before, self._by_process[peer] = self._by_process.get(peer, {}), now
            for watched_id in {*before, *now}:
                if user_ids := before.get(watched_id, set()) ^ now.get(watched_id, set()):
                    self._changed(watched_id, user_ids)

    def _lost(self, peer: str) -> None:
        self._arriving.pop(peer, None)
        for watched_id, user_ids in self._by_process.pop(peer, {}).items():
            self._changed(watched_id, user_ids)
