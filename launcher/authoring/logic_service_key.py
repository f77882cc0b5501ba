"""Signing the states that `cavoke logic` hands out, since loading a forged one could run code."""

import hmac
import os
import secrets

from filelock import FileLock

from launcher.packages.errors import PackageError
from launcher.packages.files import explained
from launcher.system.files import write_atomically
from launcher.system.folders import data_folder

_VARIABLE = "CAVOKE_LOGIC_KEY"
_SHORTEST_KEY = 16


class Signer:
    def __init__(self, game_id: str) -> None:
        # One game's state is no good to another.
        self._key = hmac.digest(_kept_key(), game_id.encode(), "sha256")

    def sign(self, state: str) -> str:
        return hmac.new(self._key, state.encode(), "sha256").hexdigest()

    def has_signed(self, state: str, signature: str) -> bool:
        return hmac.compare_digest(self.sign(state).encode(), signature.encode())


def _kept_key() -> bytes:
    path = data_folder() / "logic-key-1"
    if not (key := os.fsencode(os.environ.get(_VARIABLE, ""))):
        with explained(f"Set {_VARIABLE}, since no key can be kept in {path}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".lock")):
                if not path.exists():
                    write_atomically(path, secrets.token_hex(32).encode())
                key = path.read_bytes()
    if len(key := key.strip()) < _SHORTEST_KEY:
        raise PackageError(f"The key in {_VARIABLE} or {path} needs {_SHORTEST_KEY} characters.")
    return key
