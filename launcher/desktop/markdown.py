"""A stranger's Markdown as rich text that can fetch nothing and link nowhere."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Qt's own heading sizes would dwarf the page's.
_REPLACED_TAGS = {
    "heading_open": '<p style="margin-top:14px; margin-bottom:4px"><b>',
    "heading_close": "</b></p>",
    "bullet_list_open": '<ul style="-qt-list-indent:0; margin-left:20px">',
    "table_open": '<table cellpadding="4" width="100%">',
    "th_open": '<th align="left">',
    "link_open": "",
    "link_close": "",
    "image": "",
}


def to_rich_text(markdown: str) -> str:
    parser = _parser()
    tokens = parser.parse(markdown)
    # The card that shows the text has a title already.
    if tokens and tokens[0].tag == "h1":
        tokens = tokens[3:]
    return str(parser.renderer.render(tokens, parser.options, {})).strip()


@cache
def _parser() -> "MarkdownIt":
    # Imported late, as the first window does not need it.
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    for token, html in _REPLACED_TAGS.items():
        parser.add_render_rule(token, lambda *_, html=html: html)
    return parser
