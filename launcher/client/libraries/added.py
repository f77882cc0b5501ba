"""The libraries and servers that the player has added, and the games that they offer."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import Field

from launcher.client.errors import ClientError, Unreachable
from launcher.client.http.probing import in_background
from launcher.client.libraries.sources import Source, fetch_index, library_addresses
from launcher.client.storage.files import Record, StoredFile, VersionedFile
from launcher.client.storage.profile import Profile
from launcher.packages.origin import Origin, OriginKind
from launcher.protocol.errors import Reason
from launcher.protocol.library import LibraryGame
from launcher.system.folders import config_folder


class _SavedLibrary(Record):
    url: str
    name: str = ""


class _LibrariesFile(VersionedFile):
    libraries: list[_SavedLibrary] = Field(default_factory=list)


@dataclass(frozen=True)
class Available:
    """A game that can be installed, and from where."""

    source: Source
    game: LibraryGame

    @property
    def origin(self) -> Origin:
        return Origin(
            kind=OriginKind.LIBRARY,
            address=self.source.url,
            label=self.source.label,
            owner=self.game.owner,
            download_hash=self.game.package.sha256,
        )


class Libraries:
    """Only `add` and `refresh` use the network. Libraries, like games, serve every profile."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.file = StoredFile(config_folder() / "libraries.json", _LibrariesFile)

    def added(self) -> list[Source]:
        return [Source(each.url, each.name) for each in self.file.read().libraries]

    def sources(self) -> list[Source]:
        """The libraries, then the profile's servers. The original's servers have no index."""
        servers = [Source(s.url, s.name, True) for s in self._profile.servers if s.server_id]
        return list(dict.fromkeys([*self.added(), *servers]))

    def find(self, typed: str) -> Source | None:
        """The source that an address or a link means, if it has been added."""
        urls = [address.url for address in library_addresses(typed)]
        return next((source for source in self.sources() if source.url in urls), None)

    def add(self, typed: str) -> Source:
        """Only what answers with an index is added."""
        errors: list[ClientError] = []
        for address in library_addresses(typed):
            try:
                index = fetch_index(address)
            except ClientError as error:
                errors.append(error)
                continue
            source = Source(address.url, index.name or address.label)
            source.cache(index)
            self._remember(source)
            return source
        # Something that answered says more than silence does.
        raise min(errors, key=lambda error: isinstance(error, Unreachable))

    def remove(self, address_or_name: str) -> Source:
        """Its installed games stay, but get no more updates."""
        added, typed = self.added(), address_or_name.strip()
        named = [each for each in added if typed in (each.url, each.label)] or [
            each for each in added if each.name.casefold() == typed.casefold()
        ]
        if len(named) > 1:
            choices = " or ".join(each.url for each in named)
            raise ClientError(f"Which library is meant: {choices}?", Reason.INVALID)
        source = named[0] if named else self.find(typed) if "://" in typed else None
        if source is None or source.is_server:
            raise ClientError(f"No library “{typed}” has been added.", Reason.NOT_FOUND)

        def forget(content: _LibrariesFile) -> None:
            content.libraries = [each for each in content.libraries if each.url != source.url]

        self.file.change(forget)
        source.drop_cache()
        return source

    def refresh(
        self, sources: Iterable[Source] | None = None, *, older_than: float = 0
    ) -> dict[Source, ClientError]:
        """Asks each whose cache is older than so many seconds, and returns those that failed."""
        asked = {
            source: in_background(source.refresh)
            for source in (self.sources() if sources is None else sources)
            if source.cache_age() >= older_than or source.cached_index() is None
        }
        failures = {}
        for source, answer in asked.items():
            try:
                answer.result()
            except ClientError as error:
                failures[source] = error
        return failures

    def games(self) -> list[Available]:
        """From the cache, by name."""
        games = [Available(source, game) for source in self.sources() for game in source.games()]
        return sorted(games, key=lambda each: each.game.display_name.casefold())

    def _remember(self, source: Source) -> None:
        def remember(content: _LibrariesFile) -> None:
            by_url = {each.url: each for each in content.libraries}
            by_url.setdefault(source.url, _SavedLibrary(url=source.url)).name = source.name
            content.libraries = list(by_url.values())

        self.file.change(remember)
