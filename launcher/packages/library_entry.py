"""A package as a library publishes it."""

from launcher.packages.files import Files
from launcher.packages.languages import catalog_part
from launcher.packages.layout import picture_suffix
from launcher.packages.names import hash_of
from launcher.packages.reader import Package
from launcher.packages.zips import write_zip
from launcher.protocol.library import LibraryFile, LibraryGame
from launcher.protocol.listing import Listing
from launcher.protocol.translation import HOW_TO_PLAY


def library_entry(package: Package, owner: str = "") -> tuple[LibraryGame, Files]:
    """Its entry in the index, and the files that the entry names, by their paths.

    A file is named by its hash, so no cache on the way can pair it with another index.
    """
    files: Files = {}

    def published(content: bytes, suffix: str) -> LibraryFile:
        digest = hash_of(content)
        files[path := f"files/{digest}{suffix}"] = content
        return LibraryFile(path=path, sha256=digest, size=len(content))

    info, cover = package.info, package.cover
    shown = [info.display_name, info.description, *info.tags]
    translations = {
        language: {key: text for key, text in part.items() if key != HOW_TO_PLAY}
        for language, texts in info.translations.items()
        if (part := catalog_part(texts, shown))
    }
    entry = LibraryGame(
        **info.model_dump(include=Listing.model_fields.keys() - {"translations"}),
        translations=translations,
        owner=owner,
        package=published(write_zip(package.all_files()), ".zip"),
        cover=published(cover, picture_suffix(cover)) if cover else None,
        screenshots=[published(shot, picture_suffix(shot)) for shot in package.screenshots()],
    )
    return entry, files
