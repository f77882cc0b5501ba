"""The templates in `resources/web`, which a server's page and a library's pages share."""

from functools import cache
from typing import TYPE_CHECKING

from launcher.system.folders import RESOURCES

if TYPE_CHECKING:
    from jinja2 import Environment

WEB = RESOURCES / "web"


def render_page(template: str, /, **values: object) -> str:
    """Every value is escaped as HTML."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
