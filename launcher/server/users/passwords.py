"""Hashing and checking passwords, off the event loop."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from launcher.protocol.errors import Reason
from launcher.protocol.users import MIN_PASSWORD_LENGTH
from launcher.server.model.errors import Refused

_HASHER = PasswordHasher()
# Each hash takes 64 MB, so a crowd signing in has to queue.
_HASHING = ThreadPoolExecutor(2, "passwords")


async def hash_password(password: str) -> str:
    if len(password) < MIN_PASSWORD_LENGTH:
        message = f"A password needs at least {MIN_PASSWORD_LENGTH} characters."
        raise Refused(Reason.INVALID, message)
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_HASHING, _HASHER.hash, _as_typed_anywhere(password))


async def password_matches(password_hash: str, password: str) -> bool:
    try:
        return await asyncio.get_running_loop().run_in_executor(
            _HASHING, _HASHER.verify, password_hash, _as_typed_anywhere(password)
        )
    except VerificationError:
        return False


def _as_typed_anywhere(password: str) -> str:
    # Keyboards differ in how they compose accents.
    return unicodedata.normalize("NFKC", password)
