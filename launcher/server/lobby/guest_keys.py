"""On a launcher's own server: its guests' keys, and which of them come in without an invite."""

import asyncio

from launcher.server.store.friends import FriendStore
from launcher.server.store.metadata import MetadataStore


class GuestKeys:
    def __init__(self, friends: FriendStore, metadata: MetadataStore) -> None:
        # The user under whose key this server listens, or last did.
        self.host_id = ""
        self._friends = friends
        self._metadata = metadata
        self._lets_friends_in = False
        self._let_in: dict[str, str] = {}
        self._refreshing = asyncio.Lock()

    async def listen_as(self, host_id: str, lets_friends_in: bool) -> None:
        if (host_id, lets_friends_in) != (self.host_id, self._lets_friends_in):
            self.host_id, self._lets_friends_in = host_id, lets_friends_in
            await self.refresh()

    async def note(self, user_id: str, key: str) -> None:
        await self._metadata.set(_prefix(self.host_id) + user_id, key)
        await self.refresh()

    async def of_host(self, host_id: str) -> dict[str, str]:
        """By user id, for all whom that user has hosted."""
        return await self._metadata.starting_with(_prefix(host_id))

    async def refresh(self) -> None:
        """Call it after each change of a friendship."""
        async with self._refreshing:
            if not self._lets_friends_in:
                self._let_in = {}
                return
            friends = (await self._friends.of_user(self.host_id)).friends
            keys = await self.of_host(self.host_id)
            self._let_in = {user_id: keys[user_id] for user_id in friends if keys.get(user_id)}

    def is_friends_key(self, key: str) -> bool:
        return key in self._let_in.values()

    def is_friend(self, user_id: str) -> bool:
        return user_id in self._let_in


def _prefix(host_id: str) -> str:
    return f"guest key {host_id} "
