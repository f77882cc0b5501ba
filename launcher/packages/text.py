"""Text files as editors really save them."""

import json

from launcher.packages.errors import PackageError


def decode_text(name: str, content: bytes) -> str:
    """The text with plain line ends, from any Unicode encoding."""
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise PackageError(
            f"{name}, line {line}: the file is in an older encoding, which cannot be told "
            "from others like it. Save it as UTF-8."
        ) from None
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def as_utf8(name: str, content: bytes) -> bytes:
    """Source code as Python and Qt read it. What is not plainly another encoding is left alone."""
    return (
        content if json.detect_encoding(content) == "utf-8" else decode_text(name, content).encode()
    )
