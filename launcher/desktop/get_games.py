"""Get games: searching what the libraries offer, one game's details, and installing it."""

from dataclasses import asdict, replace
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.errors import ClientError
from launcher.client.libraries.added import Available
from launcher.client.libraries.fetching import fetch_available, fetch_url, is_url
from launcher.client.libraries.search import Filters
from launcher.client.libraries.sources import Source, library_addresses
from launcher.desktop.covers import Pictures
from launcher.desktop.game_search import GameSearch, facts_of
from launcher.desktop.installer import Installer
from launcher.desktop.language import Language
from launcher.desktop.library_list import LibraryList, Offer
from launcher.desktop.shell import Shell
from launcher.packages.versions import needs_newer_launcher
from launcher.protocol.library import LibraryFile, LibraryGame
from launcher.protocol.library_link import LibraryLink, parse_library_link
from launcher.windowing.view_model import Entry

# Opening the page again sooner than this asks nobody.
_FRESH_SECONDS = 300
# A question must have room for the whole address.
_LONGEST_LINKED_ADDRESS = 300


class GetGames(GameSearch[Offer]):
    """A game is known by the URL of its source and its id, as two sources may share an id."""

    # The id of a game on this computer.
    gameWanted = Signal(str)

    def __init__(
        self,
        parent: QObject,
        shell: Shell,
        library_list: LibraryList,
        installer: Installer,
        pictures: Pictures,
        language: Language,
    ) -> None:
        super().__init__(parent, language, details={}, isAddress=False, hasGames=False)
        self._shell = shell
        self._library_list = library_list
        self._installer = installer
        self._pictures = pictures
        self._offers: dict[tuple[str, str], Offer] = {}
        self._opened = ("", "")
        library_list.changed.connect(self.retranslate)
        shell.pageOpened.connect(self._page_opened)

    def game_of(self, item: Offer) -> LibraryGame:
        return item[0].game

    def card_of(self, item: Offer) -> Entry:
        available, standing = item
        game = available.game
        return facts_of(game, self.language.of(game)) | {
            "cover": self._picture(available, game.cover),
            "source": available.source.url,
            "standing": standing.value,
            "needs": game.min_launcher if needs_newer_launcher(game.min_launcher) else "",
        }

    def retranslate(self) -> None:
        offers = self._library_list.offers
        self._offers = {(each.source.url, each.game.id): (each, s) for each, s in offers}
        for source in self._library_list.sources:
            self._pictures.add_source(_pictures_of(source), partial(self._download, source))
        self.list_items(offers)
        self.show(hasGames=bool(offers))
        self._show_details()

    @Slot(str)
    def search(self, query: str) -> None:
        self.show(isAddress=is_url(query.strip()))
        super().search(query)

    @Slot("QVariantMap")
    def carryOn(self, wishes: dict[str, object]) -> None:
        """Opens the page with the query and the filters in `wishes`, and no others."""
        self.narrow(**asdict(Filters()) | wishes)
        self.search(self.shown["query"])
        self._shell.go("get")

    @Slot(str, str)
    def open(self, source_url: str, game_id: str) -> None:
        self._opened = source_url, game_id
        self._show_details()
        self._shell.go("offer")

    @Slot(str, str)
    def install(self, source_url: str, game_id: str) -> None:
        available, _ = self._offers[source_url, game_id]
        name = self.language.name_of(available.game)
        self._installer.get(name, game_id, partial(fetch_available, available))

    @Slot(str)
    def installFrom(self, typed: str) -> None:
        """The address of a zip or a git repository, a link, or a game's id."""
        typed = typed.strip()
        if link := parse_library_link(typed):
            self.follow(link)
        elif is_url(typed) or "/" in typed:
            url = typed if is_url(typed) else f"https://{typed}"
            name = url.partition("?")[0].rstrip("/").rpartition("/")[2][:80]
            self._installer.get(name, "", partial(fetch_url, url), self._show_installed)
        elif len(keys := [key for key in self._offers if key[1] == typed]) == 1:
            self.open(*keys[0])
            self.install(*keys[0])
        elif typed:
            self.carryOn({"query": typed})

    @Slot(str)
    def addLibrary(self, address: str) -> None:
        self._installer.fail("")
        link = parse_library_link(address) or LibraryLink(address)
        self._library_list.add_then(link.library, partial(self._arrive, link), self._installer.fail)

    @Slot(str, str, result=str)
    def coverOf(self, source_url: str, game_id: str) -> str:
        offer = self._offers.get((source_url, game_id))
        return self._picture(offer[0], offer[0].game.cover) if offer else ""

    @Slot(str)
    def play(self, game_id: str) -> None:
        self.gameWanted.emit(game_id)

    def follow(self, link: LibraryLink) -> None:
        """Any web page can send a link, so the library hears nothing until the player agrees."""
        try:
            address = library_addresses(link.library)[0]
        except ClientError as error:
            self._shell.say(self.tr("That link is damaged. {why}").format(why=error.message))
            return
        if len(url := address.url) > _LONGEST_LINKED_ADDRESS:
            self._shell.say(self.tr("That link's address is too long."))
            return
        if self._library_list.libraries.find(url):
            question, verb = self.tr("Open this library?"), self.tr("Open")
            consequence = self.tr("The link leads to {address}, which you have added before.")
        else:
            question, verb = self.tr("Add this library?"), self.tr("Add")
            consequence = self.tr(
                "The link leads to {address}. Cavoke will fetch its list of games, now and when "
                "it looks for updates. Nothing is installed until you choose a game."
            )

        def agree() -> None:
            self._shell.go("get")
            self.addLibrary(replace(link, library=url).text)

        if not self._shell.ask(
            question, consequence.format(address=url), verb, agree, harmless=True
        ):
            self._shell.say(self.tr("Answer this question, then open the link again."))

    def _arrive(self, link: LibraryLink, source: Source) -> None:
        if self._shell.page != "get":
            return
        self.showTagged("")
        if (source.url, link.game_id) in self._offers:
            self.open(source.url, link.game_id)
        elif link.game_id:
            gone = self.tr("{library} does not offer the game that the link names.")
            self._installer.fail(gone.format(library=source.name or source.label))

    def _show_installed(self) -> None:
        if self._shell.page in ("get", "libraries"):
            self.search("")
            self.gameWanted.emit(self._installer.shown["gameId"])

    def _show_details(self) -> None:
        details = {}
        if offer := self._offers.get(self._opened):
            source, game = offer[0].source, offer[0].game
            details = self.card_of(offer) | {
                "screenshots": [self._picture(offer[0], file) for file in game.screenshots],
                "sourceName": source.name or source.label,
                "sourceLabel": source.label,
                "bytes": float(min(game.package.size, 2**53)),
            }
        self.show(details=details)

    def _picture(self, available: Available, file: LibraryFile | None) -> str:
        source = _pictures_of(available.source)
        return self._pictures.address(source, available.game.id, file.sha256) if file else ""

    def _download(self, source: Source, game_id: str, picture_hash: str) -> bytes | None:
        if offer := self._offers.get((source.url, game_id)):
            for file in (offer[0].game.cover, *offer[0].game.screenshots):
                if file and file.sha256 == picture_hash and (path := source.picture(file)):
                    return path.read_bytes()
        return None

    def _page_opened(self, page: str) -> None:
        if page in ("get", "libraries"):
            listed = self._library_list
            listed.read(lambda: listed.refresh(listed.sources, _FRESH_SECONDS))


def _pictures_of(source: Source) -> str:
    """Apart from those of a server's catalog, which has the same URL."""
    return f"index {source.url}"
