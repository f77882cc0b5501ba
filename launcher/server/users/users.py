"""Who a caller is, and what everyone is called."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import lru_cache

from launcher.protocol.errors import Reason
from launcher.protocol.users import Credentials, Me, User
from launcher.server.model.errors import Refused, one_line
from launcher.server.model.locks import Locks
from launcher.server.model.records import BOT_PREFIX, UserRecord, is_bot
from launcher.server.model.settings import ServerSettings
from launcher.server.store.failures import Conflict
from launcher.server.store.users import Outdated, UserChange, UserStore
from launcher.server.users.tokens import TokenOwners, hash_token, is_usable_id, require_unbanned
from launcher.system.text import tidy_line, visible

__all__ = ["GUEST_NAME", "Users", "hash_token"]

GUEST_NAME = "Guest"
_MOST_REMEMBERED_NAMES = 100_000
_SHORTEST_SUFFIX = 4
# Someone may type another person's suffix into their own name.
_SUFFIXES = re.compile(r"(#[0-9a-f]{4,})+$")


class Users:
    def __init__(self, store: UserStore, settings: ServerSettings) -> None:
        self.store = store
        self.provider = None
        if settings.oidc_issuer or settings.oidc_client_id or settings.oidc_audience:
            from launcher.server.users.single_sign_on import Provider

            self.provider = Provider(settings)
        self.token_owners = TokenOwners(store, self.provider)
        # Awaited after each edit, to bring this process and the others up to date.
        self.on_edit: Callable[[], Awaitable[None]] | None = None
        self._longest_name = int(settings.max_name_length)
        self._names: dict[str, str] = {}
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
            account_name=user.account_name,
            single_sign_on=bool(user.subject),
        )

    async def one(self, user_id: str) -> User:
        if is_bot(user_id):
            return (await self.named([user_id]))[user_id]
        return User(user_id=user_id, display_name=_shown_name(await self.record(user_id)))

    async def named(self, user_ids: Iterable[str]) -> dict[str, User]:
        """For people who are shown together."""
        names = {user_id: self._known_name(user_id) for user_id in user_ids}
        if unknown := [user_id for user_id, name in names.items() if not name]:
            if len(self._names) > _MOST_REMEMBERED_NAMES:
                self._names.clear()
            for user in await self.store.by_ids(unknown):
                names[user.id] = self._names.setdefault(user.id, _shown_name(user))
        return dict(_told_apart(tuple(names.items())))

    async def rename(self, user_id: str, name: str) -> None:
        async def change(user: UserRecord) -> None:
            user.display_name = self._tidy(name)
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
        self._names[change.user.id] = _shown_name(change.user)
        self.token_owners.hear(change)

    def _tidy(self, name: str) -> str:
        return one_line(name, "A name", self._longest_name)

    def _known_name(self, user_id: str) -> str:
        if is_bot(user_id):
            return f"Bot {user_id.removeprefix(BOT_PREFIX)}"
        return self._names.get(user_id, "")


def _shown_name(user: UserRecord) -> str:
    # It may have been stored when names were checked less strictly.
    return tidy_line(user.display_name) or GUEST_NAME


def _new_token() -> str:
    # It has no dot, which tells it from a provider's.
    return secrets.token_urlsafe(32)


# The same few people are named in every push about their room.
@lru_cache(maxsize=2048)
def _told_apart(people: tuple[tuple[str, str], ...]) -> dict[str, User]:
    """By user id. Names that look equal each get a suffix, which follows from the id."""
    names = dict(people)
    groups: dict[str, list[str]] = {}
    for user_id, name in names.items():
        groups.setdefault(_look_of(name), []).append(user_id)
    shown = dict(names)
    for user_ids in groups.values():
        if len(user_ids) > 1:
            shown.update({key: f"{names[key]} #{end}" for key, end in _suffixes(user_ids).items()})
    return {key: User(user_id=key, display_name=name) for key, name in shown.items()}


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
