"""A link as a QR code."""

import segno


def qr_rows(link: str) -> list[str]:
    """The square's rows, with "1" for dark. Show it on light, with a margin of four modules."""
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
