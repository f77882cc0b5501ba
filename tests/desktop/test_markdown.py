import pytest
from PySide6.QtGui import QTextDocument

from launcher.system.markup import to_html, to_rich_text


def as_qt_reads(markdown):
    document = QTextDocument()
    document.setHtml(to_rich_text(markdown))
    return document


@pytest.mark.parametrize(
    "markdown",
    [
        "![board](board.png)",
        "![board][b]\n\n[b]: board.png",
        '<img src="board.png">',
        '<table background="board.png"><tr><td>x</td></tr></table>',
        '<link rel="stylesheet" href="look.css">',
        "[rules](rules.html) and <mailto:ann@example.invalid>",
        "[![board](board.png)](rules.html)",
        '```"><img src="board.png">\ncode\n```',
        "| a |\n|---|\n| ![board](board.png) |",
    ],
)
def test_nothing_is_fetched_or_linked(qapp, markdown):
    document = as_qt_reads(markdown)
    formats = document.allFormats()
    assert not any(each.isImageFormat() or each.toCharFormat().isAnchor() for each in formats)
    for markup in (to_rich_text(markdown), to_html(markdown)):
        assert not any(tag in markup for tag in ("<img", "<link", "<a "))


def test_words_and_emphasis_stay_and_the_title_goes(qapp):
    markdown = "# How to play\n\n## Goal\n\nGet **three** in [a row](x), if 1 < 2."
    assert as_qt_reads(markdown).toPlainText() == "Goal\nGet three in a row, if 1 < 2."
    assert "<strong>three</strong>" in to_rich_text(markdown)
