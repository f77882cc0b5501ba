"""Who a caller is, and what everyone is called."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import lru_cache

from launcher.protocol.avatars import AVATARS, bot_face
from launcher.protocol.errors import Reason
from launcher.protocol.users import Credentials, Me, User
from launcher.server.model.errors import Refused, one_line
from launcher.server.model.locks import Locks
from launcher.server.model.records import BOT_PREFIX, is_bot
from launcher.server.model.settings import ServerSettings
from launcher.server.model.user_records import UserRecord
from launcher.server.store.failures import Conflict
from launcher.server.store.users import Outdated, UserChange, UserStore
from launcher.server.users.tokens import TokenOwners, hash_token, is_usable_id, require_unbanned
from launcher.system.text import tidy_line, visible

__all__ = ["GUEST_NAME", "Users", "hash_token"]

GUEST_NAME = "Guest"
_MOST_REMEMBERED_NAMES = 100_000
_SHORTEST_SUFFIX = 4
# Anyone may ask about any bot's id, also one of thousands of digits.
_LONGEST_BOT_NAME = 40
# Someone may type another person's suffix into their own name.
_SUFFIXES = re.compile(r"(#[0-9a-f]{4,})+$")
# A name and an avatar.
_Shown = tuple[str, str]


class Users:
    def __init__(self, store: UserStore, settings: ServerSettings) -> None:
        self.store = store
        self.provider = None
        if settings.oidc_issuer or settings.oidc_client_id or settings.oidc_audience:
            from launcher.server.users.single_sign_on import Provider

            self.provider = Provider(settings)
        # Whoever calls is soon named in a push, and reading them again costs several moves.
        self.token_owners = TokenOwners(store, self.provider, self._remember)
        # Awaited after each edit, to bring this process and the others up to date.
        self.on_edit: Callable[[], Awaitable[None]] | None = None
        self._longest_name = int(settings.max_name_length)
        self._shown: dict[str, _Shown] = {}
        self._locks = Locks()
        self._trusted: set[str] = set()

    async def add_guest(self, name: str | None) -> Credentials:
        user = UserRecord(display_name=self._tidy(name) if name else GUEST_NAME)
        token = _new_token()
        await self.store.add(user, hash_token(token))
        return Credentials(user_id=user.id, token=token)

    async def issue_token(self, user: UserRecord) -> Credentials:
        require_unbanned(user)
        token = _new_token()
        await self.store.add_token(user, hash_token(token))
        return Credentials(user_id=user.id, token=token)

    async def token_owner(self, token: str) -> str | None:
        """Refuses a banned user."""
        return await self.token_owners.owner(token) if token else None

    async def trust(self, user_id: str, before_adding: Callable[[], None] = lambda: None) -> str:
        """Take a caller's word for who they are, unless that user has a token to show."""
        if not is_usable_id(user_id):
            raise Refused(Reason.NO_USER, "That is not a usable user_id.")
        if not (found := await self.store.by_ids([user_id])):
            before_adding()
            # The original's clients send their first requests all at once.
            with suppress(Conflict):
                await self.store.add(
                    UserRecord(id=user_id, display_name=GUEST_NAME, needs_token=False)
                )
        elif found[0].needs_token:
            raise Refused(Reason.NO_USER, "That user has a token, and must send it.")
        else:
            require_unbanned(found[0])
        if len(self._trusted) > _MOST_REMEMBERED_NAMES:
            self._trusted.clear()
        self._trusted.add(user_id)
        return user_id

    def is_trusted(self, user_id: str) -> bool:
        """Whether a caller came without a token, as only the original's clients do."""
        return user_id in self._trusted

    async def record(self, user_id: str) -> UserRecord:
        if not (found := await self.store.by_ids([user_id])):
            raise Refused(Reason.NOT_FOUND, "There is no such user.")
        return found[0]

    async def me(self, user_id: str) -> Me:
        user = await self.record(user_id)
        return Me(
            user_id=user.id,
            display_name=user.display_name,
            avatar=user.avatar,
            account_name=user.account_name,
            single_sign_on=bool(user.subject),
        )

    async def one(self, user_id: str) -> User:
        if is_bot(user_id):
            return (await self.named([user_id]))[user_id]
        name, avatar = _shown(await self.record(user_id))
        return User(user_id=user_id, display_name=name, avatar=avatar)

    async def named(self, user_ids: Iterable[str]) -> dict[str, User]:
        """For people who are shown together."""
        shown = {user_id: self._known(user_id) for user_id in user_ids}
        if unknown := [user_id for user_id, (name, _) in shown.items() if not name]:
            for user in await self.store.by_ids(unknown):
                shown[user.id] = self._remember(user)
        return dict(_told_apart(tuple(shown.items())))

    async def rename(self, user_id: str, name: str) -> None:
        async def change(user: UserRecord) -> None:
            user.display_name = self._tidy(name)
            await self.store.save(user)

        await self.edit(user_id, change)

    async def change_avatar(self, user_id: str, avatar: str) -> None:
        if avatar and avatar not in AVATARS:
            raise Refused(Reason.INVALID, f"That is not one of the avatars ({', '.join(AVATARS)}).")

        async def change(user: UserRecord) -> None:
            user.avatar = avatar
            await self.store.save(user)

        await self.edit(user_id, change)

    async def edit(self, user_id: str, change: Callable[[UserRecord], Awaitable[None]]) -> None:
        """`change` stores the record. It runs again if another process changed the user first."""
        async with self._locks[user_id]:
            while True:
                user = await self.record(user_id)
                if user.deleted:
                    raise Refused(Reason.NO_USER, "This user has been deleted.")
                with suppress(Outdated):
                    await change(user)
                    break
        if self.on_edit:
            await self.on_edit()

    async def erase(self, user: UserRecord, token: str = "") -> None:
        """For a `change` of `edit`."""
        ended = {hash_token(each) for each in (user.subject, token) if each and user.subject}
        await self.store.erase(user, ended)

    def hear(self, change: UserChange) -> None:
        self._shown[change.user.id] = _shown(change.user)
        self.token_owners.hear(change)

    def _remember(self, user: UserRecord) -> _Shown:
        """A change that was heard of during the reading is newer, and stays."""
        if len(self._shown) > _MOST_REMEMBERED_NAMES:
            self._shown.clear()
        return self._shown.setdefault(user.id, _shown(user))

    def _tidy(self, name: str) -> str:
        return one_line(name, "A name", self._longest_name)

    def _known(self, user_id: str) -> _Shown:
        if is_bot(user_id):
            name = user_id.removeprefix(BOT_PREFIX)
            return f"Bot {name}", bot_face(name[:_LONGEST_BOT_NAME])
        return self._shown.get(user_id, ("", ""))


def _shown(user: UserRecord) -> _Shown:
    # It may have been stored when names were checked less strictly.
    return tidy_line(user.display_name) or GUEST_NAME, user.avatar


def _new_token() -> str:
    # It has no dot, which tells it from a provider's.
    return secrets.token_urlsafe(32)


# The same few people are named in every push about their room.
@lru_cache(maxsize=2048)
def _told_apart(people: tuple[tuple[str, _Shown], ...]) -> dict[str, User]:
    """By user id. Names that look equal each get a suffix, which follows from the id."""
    names = {user_id: name for user_id, (name, _) in people}
    groups: dict[str, list[str]] = {}
    for user_id, name in names.items():
        groups.setdefault(_look_of(name), []).append(user_id)
    shown = dict(names)
    for user_ids in groups.values():
        if len(user_ids) > 1:
            shown.update({key: f"{names[key]} #{end}" for key, end in _suffixes(user_ids).items()})
    return {
        key: User(user_id=key, display_name=shown[key], avatar=avatar)
        for key, (_, avatar) in people
    }


def _look_of(name: str) -> str:
    plain = (
        name.replace(" ", "") if name.isascii() else visible(unicodedata.normalize("NFKC", name))
    )
    return _SUFFIXES.sub("", plain.casefold())


def _suffixes(user_ids: list[str]) -> dict[str, str]:
    digests = {key: hashlib.sha256(key.encode()).hexdigest() for key in user_ids}
    length = _SHORTEST_SUFFIX
    while len({digest[:length] for digest in digests.values()}) < len(digests):
        length += 1
    return {key: digest[:length] for key, digest in digests.items()}
