"""A library's web pages: the list of its games, and a page for each."""

import re
from collections import Counter
from dataclasses import dataclass

from launcher.packages.files import Files
from launcher.packages.names import hash_of, is_storable
from launcher.protocol.library import LibraryGame
from launcher.protocol.library_link import LibraryLink
from launcher.system.folders import RESOURCES
from launcher.system.markup import to_html
from launcher.system.web_pages import WEB, render_page

HOME = "index.html"
_STYLES = ("colours.css", "page.css", "library/library.css")
_SCRIPTS = ("copy.js", "library/library.js")
_TIMES = {10: "Up to 10 minutes", 30: "Up to 30 minutes", 60: "Up to an hour"}


@dataclass(frozen=True)
class Site:
    name: str = ""
    description: str = ""
    # Where it will be served, ending in a slash. Without it, only a script can tell.
    url: str = ""
    launcher_url: str = ""

    def link_to(self, game_id: str = "") -> str:
        return LibraryLink(self.url, game_id).text if self.url else "#launcher"


@dataclass(frozen=True)
class Page:
    game: LibraryGame
    how_to_play: str

    @property
    def stem(self) -> str:
        """The id, if every system and web host can take that as a file's name."""
        game_id = self.game.id
        if re.fullmatch("[a-z0-9][a-z0-9_-]*", game_id) and is_storable(game_id):
            return game_id
        words = re.findall("[a-z0-9]+", game_id.lower())
        return "-".join([*words, hash_of(game_id.encode())[:12]])

    @property
    def path(self) -> str:
        return f"games/{self.stem}.html"


@dataclass(frozen=True)
class _Choice:
    """One option of a filter. The cards that pass it have its key as a class."""

    key: str
    label: str
    game_ids: set[str]


def site_files(site: Site, pages: list[Page]) -> Files:
    """What a page names comes before it."""
    filters = _filters([page.game for page in pages])
    choices = [choice for each in filters.values() for choice in each]
    # The filters, for a browser without scripts. In a large library these would slow the search.
    hiding = "".join(
        f'.filters:has([value="{key}"]:checked) ~ .grid > :not(.{key}) {{ display: none; }}\n'
        for key in (choice.key for choice in choices)
    )
    assets = {
        "css": _joined(_STYLES).encode(),
        "filters.css": hiding.encode(),
        "js": _joined(_SCRIPTS).encode(),
        "svg": (RESOURCES / "icons" / "cavoke.svg").read_text(encoding="utf-8").encode(),
    }
    paths = {kind: f"files/{hash_of(content)}.{kind}" for kind, content in assets.items()}
    files = {paths[kind]: content for kind, content in assets.items()}

    def rendered(template: str, **values: object) -> bytes:
        return render_page(f"library/{template}", site=site, assets=paths, **values).encode()

    for page in pages:
        rules = to_html(page.how_to_play)
        files[page.path] = rendered("game.html", root="../", page=page, game=page.game, rules=rules)
    files[HOME] = rendered("list.html", root="", pages=pages, filters=filters, choices=choices)
    return files


def _filters(games: list[LibraryGame]) -> dict[str, list[_Choice]]:
    """Without the options that no game passes."""
    counts = {game.id: set(game.allowed_counts) for game in games}
    players = [
        _Choice(f"players-{n}", str(n), {each for each in counts if n in counts[each]})
        for n in sorted(set().union(*counts.values()))
    ]
    times = [
        _Choice(f"time-{most}", label, {g.id for g in games if 0 < g.play_minutes <= most})
        for most, label in _TIMES.items()
    ]
    long = {game.id for game in games if game.play_minutes > max(_TIMES)}
    times.append(_Choice("time-long", "Over an hour", long))
    tags = [
        _Choice(f"tag-{number}", f"{tag} ({count})", {g.id for g in games if tag in g.tags})
        for number, (tag, count) in enumerate(
            sorted(Counter(tag for game in games for tag in game.tags).items())
        )
    ]
    filters = {"Players": players, "Time": times, "Tag": tags}
    return {name: [each for each in choices if each.game_ids] for name, choices in filters.items()}


def _joined(names: tuple[str, ...]) -> str:
    return "\n".join((WEB / name).read_text(encoding="utf-8") for name in names)
