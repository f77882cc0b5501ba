"""To show that a test of a guard fails without it. The product has no such switch."""

import importlib
import sys

_SYSTEM = {"win32": "launcher.sandbox.integrity:lower", "darwin": "launcher.sandbox.seatbelt:enter"}
_GUARDS = {
    "hooks": "launcher.game_window.allowed_urls:AllowedUrls.permits",
    "url opening": "launcher.game_window.qt_internals:refuse_urls",
    "file opening": "launcher.game_window.qt_internals:open_only_to_read",
    "path hiding": "launcher.game_window.qt_internals:hide_other_paths",
    "clipboard": "launcher.game_window.application:guard_clipboard",
    # Elsewhere, this stands for what guards the files there.
    "landlock": _SYSTEM.get(sys.platform, "launcher.sandbox.confine:restrict_files"),
    "seccomp": "launcher.sandbox.confine:restrict_calls",
}
EVERY_GUARD = tuple(_GUARDS)
SYSTEM_SANDBOX = ("landlock", "seccomp")
FILE_GUARDS = ("file opening", "path hiding")


def switch_off(guard):
    module, _, path = _GUARDS[guard].partition(":")
    owner, _, name = path.rpartition(".")
    holder = importlib.import_module(module)
    holder = getattr(holder, owner) if owner else holder
    assert hasattr(holder, name)
    setattr(holder, name, lambda *arguments, **options: True)
