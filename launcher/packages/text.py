"""Text files as editors really save them."""

import codecs

from launcher.packages.errors import PackageError

# UTF-32 comes first, since one of its marks begins with one of UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode_text(name: str, content: bytes) -> str:
    """The text with plain line ends, from any Unicode encoding."""
    encoding = _encoding_of(content)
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
    return content if _encoding_of(content) == "utf-8" else decode_text(name, content).encode()


def _encoding_of(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if content[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if content[:1] == b"\0" else "utf-8"
