"""What a server keeps where. Importing this is cheap, so commands can find its folders."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class DataFolder:
    root: Path

    @property
    def lock(self) -> Path:
        return self.root / "data.lock"

    @property
    def database(self) -> Path:
        return self.root / "cavoke.sqlite3"

    @property
    def shelf(self) -> Path:
        return self.root / "packages"

    @property
    def cache(self) -> Path:
        """The shelf of a server on PostgreSQL, which must not tidy that of a SQLite one here."""
        return self.root / "cache"

    @property
    def installed(self) -> Path:
        return self.root / "installed"

    @property
    def submissions(self) -> Path:
        """Where uploads waited before they were kept in the database."""
        return self.root / "submissions"
