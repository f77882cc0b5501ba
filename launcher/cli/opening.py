"""Opening the launcher's window. A plain `cavoke` comes straight here, past the slow imports."""

import sys
from typing import TYPE_CHECKING

from launcher.desktop.qt_start import prepare_for_qt
from launcher.system.display import display_problem

if TYPE_CHECKING:
    from launcher.desktop.models import Models


def open_launcher(profile_name: str | None, link: str = "") -> None:
    require_display()
    prepare_for_qt()
    from launcher.desktop.application import run_from_catalog

    run_from_catalog(profile_name, lambda models: take_links(models, profile_name, link))


def require_display() -> None:
    if problem := display_problem():
        sys.exit(f"{problem}\nTo play without a window: cavoke play GAME --terminal")


def take_links(models: "Models", profile_name: str | None, first: str = "") -> None:
    from launcher.client.storage.profile import Profile
    from launcher.desktop.links import Links

    Links(models, Profile(profile_name)).follow(first)
