"""Whose a token is. Answers are remembered for as long as this process follows every change."""

import hashlib
import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused
from launcher.server.model.ids import new_id
from launcher.server.model.records import is_bot
from launcher.server.model.user_records import UserRecord
from launcher.server.store.failures import Conflict
from launcher.server.store.users import UserChange, UserStore

if TYPE_CHECKING:
    from launcher.server.users.single_sign_on import Provider, ProviderUser

_MAX_ID_LENGTH = 128
_MOST_REMEMBERED = 100_000
# A provider's token is checked again after this, in case its key has been withdrawn.
_RECHECK_SECONDS = 300


def hash_token(token: str) -> str:
    # Tokens are long and random, so unlike passwords they need no slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_usable_id(user_id: str) -> bool:
    return len(user_id) <= _MAX_ID_LENGTH and user_id.isprintable() and not is_bot(user_id)


def ban_of(user: UserRecord) -> Refused | None:
    if user.banned_at is None:
        return None
    why = f": {user.ban_reason}" if user.ban_reason else "."
    return Refused(Reason.FORBIDDEN, f"You are banned from this server{why}")


def require_unbanned(user: UserRecord) -> None:
    if ban := ban_of(user):
        raise ban


class TokenOwners:
    def __init__(
        self, store: UserStore, provider: "Provider | None", on_read: Callable[[UserRecord], object]
    ) -> None:
        # Called with a user's id, their token's hash and the time at which it runs out.
        self.on_expiring: Callable[[str, str, float], None] = lambda *_: None
        # Past this, by the monotonic clock, a token may have ended without our hearing of it.
        self.informed_until = 0.0
        self._on_read = on_read
        self._store = store
        self._provider = provider
        self._owners: dict[str, tuple[str, float]] = {}
        self._endings = 0

    async def owner(self, token: str) -> str | None:
        """Refuses a banned user."""
        token_hash = hash_token(token)
        user_id, until = self._owners.get(token_hash, ("", 0))
        if time.time() < until and time.monotonic() < self.informed_until:
            return user_id
        endings = -1
        # An ending heard during the reading may be newer than what was read.
        while endings != self._endings:
            endings = self._endings
            user, until = await self._look_up(token, token_hash)
        if user is None:
            return None
        require_unbanned(user)
        self._on_read(user)
        if len(self._owners) >= _MOST_REMEMBERED:
            self._owners.clear()
        self._owners[token_hash] = (user.id, until)
        return user.id

    def hear(self, change: UserChange) -> None:
        ended = set(change.ended_tokens)
        if change.user.is_shut_out:
            ended.update(key for key, known in self._owners.items() if known[0] == change.user.id)
        if ended or change.user.is_shut_out:
            self._endings += 1
        for token_hash in ended:
            self._owners.pop(token_hash, None)

    async def _look_up(self, token: str, token_hash: str) -> tuple[UserRecord | None, float]:
        if "." not in token:
            return await self._store.by_token(token_hash), math.inf
        visitor = await self._provider.verify(token) if self._provider else None
        if visitor is None:
            return None, 0
        # Deleting a user ends their subject, and so every sign-in from before.
        subject_hash = hash_token(visitor.subject)
        ended = await self._store.ended([token_hash, subject_hash])
        if token_hash in ended or visitor.signed_in_at < ended.get(subject_hash, 0) // 1:
            return None, 0
        user = await self._store.by_subject(visitor.subject) or await self._add_user(visitor)
        self.on_expiring(user.id, token_hash, visitor.expires_at)
        return user, min(visitor.expires_at, time.time() + _RECHECK_SECONDS)

    async def _add_user(self, visitor: "ProviderUser") -> UserRecord:
        """As in the original, the provider's id is the user's, unless someone else has it."""
        is_free = is_usable_id(visitor.id) and not await self._store.by_ids([visitor.id])
        newcomer = UserRecord(
            id=visitor.id if is_free else new_id(),
            display_name=visitor.display_name,
            account_name=visitor.account_name,
            subject=visitor.subject,
        )
        # Their first requests may come all at once.
        with suppress(Conflict):
            await self._store.add(newcomer)
        if user := await self._store.by_subject(visitor.subject):
            return user
        raise Conflict
