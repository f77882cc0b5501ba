"""Acting on renames, sign-outs, bans and deletions, whichever process made them.

They are read from the database, where `cavoke admin` writes too. A peer's word only hurries that.
"""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from launcher.protocol.errors import Reason
from launcher.server.cluster.peers import Peers
from launcher.server.lobby.attendance import Attendance
from launcher.server.model.errors import Refused
from launcher.server.model.timers import Timers
from launcher.server.play.subscribers import Hub
from launcher.server.store.users import UserChange
from launcher.server.users.tokens import ban_of
from launcher.server.users.users import Users

_LOOK_SECONDS = 2
# How long a look vouches for remembered tokens, should the next ones fail.
_VOUCH_SECONDS = 2 * _LOOK_SECONDS
_TOPIC = "users"


class UserChanges:
    def __init__(
        self, users: Users, hub: Hub, attendance: Attendance, timers: Timers, peers: Peers
    ) -> None:
        # Given the user's id.
        self.on_change: list[Callable[[str], None]] = []
        self._users = users
        self._hub = hub
        self._attendance = attendance
        self._timers = timers
        self._peers = peers
        self._revision = 0
        self._looking = asyncio.Lock()

    async def resume(self) -> None:
        self._revision = await self._users.store.latest_revision()
        self._users.on_edit = self._edited
        self._users.token_owners.on_expiring = self._end_at
        self._peers.listen(_TOPIC, lambda _sender: self._hurry())
        self._peers.on_catch_up.append(self._hurry)
        self._hurry()
        self._timers.soon("users shut out", self._unseat_all)

    async def _edited(self) -> None:
        self._peers.tell(_TOPIC)
        try:
            await self._look()
        except Refused:
            # The edit is stored all the same.
            self._hurry()

    def _hurry(self) -> None:
        # Until the look, a remembered token may be one that has just ended.
        self._users.token_owners.informed_until = 0
        self._timers.soon(_TOPIC, self._look)

    async def _look(self) -> None:
        self._timers.set(_TOPIC, _LOOK_SECONDS, self._look)
        async with self._looking:
            began, store = time.monotonic(), self._users.store
            if await store.latest_revision() > self._revision:
                for change in await store.changed_since(self._revision):
                    self._act_on(change)
                    self._revision = change.user.revision
            self._users.token_owners.informed_until = began + _VOUCH_SECONDS

    def _act_on(self, change: UserChange) -> None:
        user = change.user
        self._users.hear(change)
        if ban := ban_of(user):
            self._hub.sign_out(user.id, lambda _: True, ban)
        else:
            self._hub.sign_out(user.id, lambda token: user.deleted or token in change.ended_tokens)
        self._timers.soon(("renamed", user.id), partial(self._attendance.renamed, user.id))
        for listener in self.on_change:
            listener(user.id)
        if user.is_shut_out:
            self._unseat(user.id)

    async def _unseat_all(self) -> None:
        """Those whom the operator dealt with while no server ran."""
        for user_id in await self._users.store.shut_out_but_seated():
            self._unseat(user_id)

    def _unseat(self, user_id: str) -> None:
        leave = partial(self._attendance.members.leave_everything, user_id)
        self._timers.soon(("unseat", user_id), leave)

    def _end_at(self, user_id: str, token_hash: str, expires_at: float) -> None:
        async def end() -> None:
            refusal = Refused(Reason.NO_USER, "Your sign-in has run out.")
            self._hub.sign_out(user_id, lambda other: other == token_hash, refusal)

        self._timers.set(("token", token_hash), expires_at - time.time(), end)
