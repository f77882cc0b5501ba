"""How each end shows what it has: the room's code, without telling it, or a lasting key."""

import hmac
from typing import Literal

import iroh
from spake2 import SPAKE2_A, SPAKE2_B  # type: ignore[import-untyped]

from launcher.protocol.greeting import key_bytes


class CodeProof:
    """SPAKE2. The other end learns only whether its one guess was right.

    Both ends' keys go into it, so it is worthless to someone who passes it on from the middle.
    """

    def __init__(self, side: Literal["guest", "host"], code: str, guest: str, host: str) -> None:
        kind = SPAKE2_A if side == "guest" else SPAKE2_B
        self._exchange = kind(code.encode(), idA=guest.encode(), idB=host.encode())
        self.half: str = self._exchange.start().hex()
        self._shared = b""

    def combine(self, other_half: str) -> None:
        try:
            self._shared = self._exchange.finish(bytes.fromhex(other_half))
        # The library has no one error for a half that is not a point of its group.
        except Exception as error:
            raise ValueError("That is not half of a key exchange.") from error

    def of_guest(self) -> str:
        return hmac.digest(self._shared, b"guest", "sha256").hex()

    def of_host(self, invitation: str) -> str:
        return hmac.digest(self._shared, b"host" + invitation.encode(), "sha256").hex()


def is_same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(), other.encode())


def sign_entry(secret: bytes, guest: str, host: str) -> str:
    """A guest connects under a passing key, since a relay serves each key in one place only."""
    return iroh.SecretKey.from_bytes(secret).sign(_entry(guest, host)).to_bytes().hex()


def is_signed_entry(key: str, signature: str, guest: str, host: str) -> bool:
    try:
        signed = iroh.Signature.from_bytes(bytes.fromhex(signature))
        iroh.EndpointId.from_bytes(key_bytes(key)).verify(_entry(guest, host), signed)
    except iroh.IrohError:
        return False
    return True


def _entry(guest: str, host: str) -> bytes:
    return f"cavoke: {guest} enters {host}".encode()
