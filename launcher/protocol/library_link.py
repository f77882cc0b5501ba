"""The **Open in Cavoke** link, by which a library's web page points the launcher at a game."""

from dataclasses import dataclass
from urllib.parse import parse_qs, quote, urlencode


@dataclass(frozen=True)
class LibraryLink:
    # The http or https address of the folder that holds `index.json`.
    library: str
    # Empty for the library as a whole.
    game_id: str = ""

    @property
    def text(self) -> str:
        fields = {"library": self.library} | ({"game": self.game_id} if self.game_id else {})
        return f"cavoke://get?{urlencode(fields, quote_via=quote)}"


def parse_library_link(text: str) -> LibraryLink | None:
    """None for any other text, such as an invite. The address is not checked here."""
    start, _, query = text.strip().partition("?")
    # Windows puts a slash after the host.
    if start.lower().removesuffix("/") != "cavoke://get":
        return None
    fields = parse_qs(query)
    return LibraryLink(fields.get("library", [""])[0], fields.get("game", [""])[0])
