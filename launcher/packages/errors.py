"""How a package is refused."""

from launcher.system.text import printable


class PackageError(Exception):
    """The text names the cause, and is fit for the user."""

    def __init__(self, message: str) -> None:
        # It may quote a stranger's file name, and may be printed in a terminal.
        super().__init__(printable(message, "?", keep=""))


class CannotConfine(PackageError):
    """Its rules can run here only unconfined. The text says why, and has no full stop."""


class NeedsNewerLauncher(PackageError):
    """The package may be sound, but not for this version of Cavoke."""
