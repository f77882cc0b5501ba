"""What a config says for the catalog, and players would not see as it is meant."""

from collections.abc import Iterator

from launcher.authoring.check.config import place_in_config
from launcher.authoring.check.problem import CheckProblem, likely_meant, warning
from launcher.packages.config import Config
from launcher.packages.files import Files
from launcher.packages.layout import CLIENT_FOLDER
from launcher.packages.screenshots import screenshot_names

_PICTURES = (".png", ".jpg", ".jpeg")


def listing_problems(files: Files, config: Config) -> Iterator[CheckProblem]:
    for message, fix in _screenshot_mistakes(files, config.screenshots):
        yield warning("screenshot", *place_in_config(files, "screenshots"), message, fix)
    for tag in config.tags:
        if "," in tag:
            message, fix = f'"{tag}" is one tag.', 'Give each its own quotes: ["cards", "party"].'
            yield warning("declaration", *place_in_config(files, "tags"), message, fix)


def _screenshot_mistakes(files: Files, listed: list[str]) -> Iterator[tuple[str, str]]:
    shown, _ = screenshot_names(files, listed)
    others = [name for name in files if name.lower().endswith(_PICTURES) and name not in shown]
    for written in listed:
        for problem in screenshot_names(files, [written])[1]:
            elsewhere = (name for name in others if name.endswith(f"/{written}"))
            meant = next(elsewhere, None) or likely_meant(written, others)
            if written in files:
                yield problem, "Save it again as a PNG or JPEG, up to about 1600 pixels wide."
            elif meant:
                yield problem, f'Did you mean "{meant}"?'
            else:
                yield problem, "Give its path from the game's folder. Nothing in tests/ is packed."
    for name in shown:
        if name.startswith(CLIENT_FOLDER):
            message = f"Every player downloads the screenshot “{name}” with the client."
            yield message, "Move it to screenshots/, unless the QML shows it."
    for name in () if listed else sorted(others):
        if name.lower().startswith("screenshot"):
            yield f"Players are not shown “{name}”.", f'List it: "screenshots": ["{name}"].'
            break
