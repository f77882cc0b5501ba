"""A link as a QR code."""

import segno

_TEXT_MARGIN = 2
_HALVES = {"00": "█", "01": "▀", "10": "▄", "11": " "}


def qr_rows(link: str) -> list[str]:
    """The square's rows, with "1" for dark. Show it on light, with a margin of four modules."""
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="l").matrix]


def qr_text(link: str) -> str:
    """For a terminal, two rows a line. It is the light parts that are drawn, margin and all."""
    edge = "0" * _TEXT_MARGIN
    rows = [edge + row + edge for row in qr_rows(link)]
    blank = "0" * len(rows[0])
    rows = [*[blank] * _TEXT_MARGIN, *rows, *[blank] * (_TEXT_MARGIN + 1)]
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return "\n".join(
        "".join(_HALVES[upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in pairs
    )
