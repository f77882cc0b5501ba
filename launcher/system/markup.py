"""A stranger's Markdown as markup that fetches nothing."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LEFT_OUT = dict.fromkeys(("link_open", "link_close", "image"), "")
# Qt's own heading sizes would dwarf the page's.
_FOR_QT = {
    "heading_open": '<p style="margin-top:14px; margin-bottom:4px"><b>',
    "heading_close": "</b></p>",
    "bullet_list_open": '<ul style="-qt-list-indent:0; margin-left:20px">',
    "table_open": '<table cellpadding="4" width="100%">',
    "th_open": '<th align="left">',
}
# A cell's alignment would be an inline style, which a page's policy refuses.
_FOR_PAGES = {
    "heading_open": "<h3>",
    "heading_close": "</h3>",
    "th_open": "<th>",
    "td_open": "<td>",
}


def to_rich_text(markdown: str) -> str:
    """For a QML `Text`."""
    return _render(_parser(for_qt=True), markdown)


def to_html(markdown: str) -> str:
    """For a web page."""
    return _render(_parser(for_qt=False), markdown)


def _render(parser: "MarkdownIt", markdown: str) -> str:
    tokens = parser.parse(markdown)
    # The card that shows the text has a title already.
    if tokens and tokens[0].tag == "h1":
        tokens = tokens[3:]
    return str(parser.renderer.render(tokens, parser.options, {})).strip()


@cache
def _parser(for_qt: bool) -> "MarkdownIt":
    # Imported late, as the first window does not need it.
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    for token, html in (_LEFT_OUT | (_FOR_QT if for_qt else _FOR_PAGES)).items():
        parser.add_render_rule(token, lambda *_, html=html: html)
    return parser
