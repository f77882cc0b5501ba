"""What a catalog lists and filters a game by, whether a server or a library describes it."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field

from launcher.protocol.base import WireModel
from launcher.protocol.translation import Translation, best_match

# A launcher builds lists of this length on a server's word.
Seats = Annotated[int, Field(ge=0, le=1000)]

MAX_TAGS = 12
MAX_SCREENSHOTS = 8


def is_homepage(text: str) -> bool:
    """Any other kind of link could open a file or start a program."""
    pattern = r"(?i)https?://[^\s/\\@?#]{1,260}([/?#]\S{0,500})?"
    return text.isprintable() and re.fullmatch(pattern, text) is not None


class Listing(WireModel):
    id: str
    display_name: str
    description: str = ""
    players_num: Seats

    # The original's servers send none of the rest.
    min_players: Seats = 0
    # Empty if any number from the fewest to the most can play.
    player_counts: list[Seats] = []
    version: str = ""
    author: str = ""
    license: str = ""
    homepage: Annotated[str, AfterValidator(lambda url: url if is_homepage(url) else "")] = ""
    tags: list[str] = []
    # How long a usual game takes, or 0 if the author does not say.
    play_minutes: int = Field(default=0, ge=0, lt=2**31)
    # The oldest version of Cavoke that can install it.
    min_launcher: str = ""
    # By language: those of the game's translations that are about the fields here.
    translations: dict[str, dict[str, str]] = {}

    def translation(self, wanted: Iterable[str]) -> Translation:
        return Translation(self.translations.get(best_match(wanted, self.translations)))

    @property
    def fewest_players(self) -> int:
        return self.min_players or self.players_num

    @property
    def allowed_counts(self) -> list[int]:
        return self.player_counts or list(range(self.fewest_players, self.players_num + 1))
