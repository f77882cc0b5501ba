"""The one place that reads a game package. It runs nothing."""

from dataclasses import dataclass, field
from pathlib import Path

from launcher.packages import layout, limits
from launcher.packages.clients import client_zip_of
from launcher.packages.config import Config, parse_config, refuse_faults
from launcher.packages.errors import PackageError
from launcher.packages.features import python_features, reads_legal_moves, rule_names
from launcher.packages.files import Files, explained, read_files
from launcher.packages.languages import catalog_part, translations_in_zip
from launcher.packages.layout import LogicKind
from launcher.packages.names import hash_of, hash_of_files, is_litter
from launcher.packages.screenshots import screenshot_names
from launcher.packages.settings import schema_faults
from launcher.packages.text import decode_text
from launcher.packages.whole_numbers import with_whole_numbers
from launcher.protocol.games import Feature, GameInfo
from launcher.system.files import of_any_length
from launcher.system.text import tidy_line

_PART_LIMITS = {
    layout.CONFIG: limits.MAX_CONFIG_BYTES,
    layout.HOW_TO_PLAY: limits.MAX_HOW_TO_PLAY_BYTES,
    **dict.fromkeys(layout.COVER_TYPES, limits.MAX_COVER_BYTES),
}


@dataclass(frozen=True)
class Package:
    info: GameInfo
    config: Config
    logic_kind: LogicKind
    content_hash: str
    client_zip: bytes = field(repr=False)
    cover: bytes | None = field(repr=False)
    cover_type: str
    # A package holds its files until it is shelved, and from then on knows its folder.
    files: Files = field(repr=False)
    folder: Path | None = None
    screenshot_names: tuple[str, ...] = ()

    def all_files(self) -> Files:
        return read_files(self.folder, limits.MAX_PACKAGE_BYTES) if self.folder else self.files

    def screenshots(self) -> list[bytes]:
        if self.folder is None:
            return [self.files[name] for name in self.screenshot_names]
        folder = of_any_length(self.folder)
        with explained(f"Cannot read {self.folder}"):
            return [(folder / name).read_bytes() for name in self.screenshot_names]


def read_package(path: Path, *, skip_schema_check: bool = False) -> Package:
    """Read a folder or a zip, in our layout or the original's.

    Checking a settings schema takes a slow import, which games known to be sound can skip.
    """
    files = layout.package_files(read_files(path, limits.MAX_PACKAGE_BYTES))
    return package_of(files, skip_schema_check=skip_schema_check)


def package_of(files: Files, *, skip_schema_check: bool = False) -> Package:
    config = parse_config(read_part(files, layout.CONFIG))
    if not skip_schema_check:
        refuse_faults(schema_faults(config))
    kind = layout.logic_kind(files, config.app_type)
    is_python = kind is LogicKind.PYTHON
    names = rule_names(files) if is_python else set()
    features = set(python_features(names, config.features) if is_python else config.features)
    counts = sorted(count for count in set(config.player_counts) if count >= config.min_players)
    if counts:
        usual = min(counts, key=lambda n: abs(n - (config.suggested_players or counts[-1])))
        config = config.model_copy(update={"min_players": counts[0], "suggested_players": usual})
    if is_python and "validate_settings" not in names:
        # Nothing else would keep a game for two from starting with one.
        config = config.model_copy(update={"min_players": config.min_players or config.players_num})
    client_zip = client_zip_of(files)
    if is_python and Feature.PUBLIC_VIEW not in features:
        features.discard(Feature.ROLES)
    if Feature.LEGAL_MOVES not in features:
        features.discard(Feature.LISTED_MOVES)
    elif reads_legal_moves(client_zip):
        features.add(Feature.LISTED_MOVES)
    cover_name = next((name for name in layout.COVER_TYPES if name in files), "")
    cover = read_part(files, cover_name) or None
    how_to_play = read_part(files, layout.HOW_TO_PLAY)
    shots = tuple(screenshot_names(files, config.screenshots)[0])
    schema = config.settings_schema
    defaults = with_whole_numbers(schema, config.default_settings, {})
    presets = [
        each.model_copy(update={"settings": with_whole_numbers(schema, each.settings, defaults)})
        for each in config.presets
    ]
    seats = range(config.players_num)
    info = GameInfo(
        id=config.id,
        display_name=config.display_name,
        description=config.description,
        players_num=config.players_num,
        role_names=config.role_names[: len(seats)] or [f"Player {seat + 1}" for seat in seats],
        default_settings=defaults,
        app_type=config.app_type,
        min_players=config.min_players,
        suggested_players=config.suggested_players,
        settings_schema=schema,
        presets=presets,
        bot_levels=config.bot_levels if Feature.BOT in features else [],
        features=[feature.value for feature in Feature if feature in features],
        how_to_play=decode_text(layout.HOW_TO_PLAY, how_to_play).strip(),
        client_hash=hash_of(client_zip),
        client_size=len(client_zip),
        cover_hash=hash_of(cover) if cover else "",
        screenshot_hashes=[hash_of(files[name]) for name in shots],
        version=config.version.strip(),
        author=tidy_line(config.author),
        license=tidy_line(config.license),
        homepage=config.homepage,
        tags=list(dict.fromkeys(filter(None, (tidy_line(tag).lower() for tag in config.tags)))),
        play_minutes=config.play_minutes,
        min_launcher=config.min_launcher.strip(),
        share_rules=config.share_rules,
        teams=config.teams,
        player_counts=counts,
        clock=config.clock if Feature.TURN in features else None,
        offers=list(dict.fromkeys(config.offers)),
        hidden_information=config.hidden_information,
        open_replay=config.open_replay,
        preferences_schema=config.preferences_schema,
        translations={
            language: catalog_part(texts, config.model_dump(mode="json"))
            for language, texts in translations_in_zip(client_zip).items()
        },
    )
    cover_type = layout.COVER_TYPES[cover_name] if cover else ""
    content_hash = hash_of_files(files)
    return Package(
        info, config, kind, content_hash, client_zip, cover, cover_type, files, None, shots
    )


def find_packages(folder: Path) -> list[Path]:
    """The packages in a folder, or the folder or zip itself if it is one."""
    with explained(f"Cannot read {folder}"):
        if folder.is_file():
            return [folder]
        entries = sorted(entry for entry in folder.iterdir() if not is_litter(entry.name))
        if any(layout.is_config(entry.name) for entry in entries):
            return [folder]
        # A folder with no config is listed too, so that its owner is told what it lacks.
        return [entry for entry in entries if entry.is_dir() or entry.suffix.lower() == ".zip"]


def read_part(files: Files, name: str) -> bytes:
    """The config, a cover or the how-to-play text; empty if there is none."""
    content = files.get(name, b"")
    if content and len(content) > _PART_LIMITS[name]:
        raise PackageError(f"{name} is larger than {_PART_LIMITS[name] // 1024:,} KB.")
    return content
