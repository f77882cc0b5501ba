"""The hashes by which packages, clients and covers are known."""

import hashlib
from collections.abc import Mapping


def hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def hash_of_files(files: Mapping[str, bytes]) -> str:
    return hash_of("".join(f"{hash_of(files[name])} {name}\n" for name in sorted(files)).encode())
