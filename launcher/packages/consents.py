"""What the player has agreed to run unconfined. The launcher writes it, and its server reads it."""

from pathlib import Path

from pydantic import BaseModel, Field

from launcher.packages.errors import PackageError
from launcher.packages.json_text import read_object
from launcher.system.folders import config_folder

HARM = (
    "could do whatever you can on this computer: read, change or send away your files, and "
    "start programs"
)


class Agreed(BaseModel):
    """Each game's name is kept under a hash, so that a changed game is asked about again."""

    rules: dict[str, str] = Field(default_factory=dict)
    windows: dict[str, str] = Field(default_factory=dict)
    # Every window of these servers.
    servers: list[str] = Field(default_factory=list)


def consents_file() -> Path:
    return config_folder() / "consents.json"


def rules_are_agreed(content_hash: str) -> bool:
    try:
        written = read_object("It", consents_file().read_bytes())
        return content_hash in Agreed.model_validate(written).rules
    except (OSError, ValueError, PackageError):
        return False
