"""The routes as one application."""

from typing import Any

from fastapi import APIRouter, FastAPI

from launcher import __version__
from launcher.server.services import Services
from launcher.server.web import join_page
from launcher.server.web.callers import keep_guests_in_their_room
from launcher.server.web.limits import Limits
from launcher.server.web.routes import ROUTERS
from launcher.server.web.routing import answer_errors


def build_app(services: Services, hosted_room: str | None = None) -> FastAPI:
    """With `hosted_room`, the application for that room's guests."""
    app = _empty_app(services, openapi_url=None if hosted_room else "/openapi.json")
    app.state.hosted_room, app.state.is_live = hosted_room, True
    app.state.guard = keep_guests_in_their_room if hosted_room else None
    for router in ROUTERS:
        add_routes(app, router)
    return app


def add_routes(app: FastAPI, router: APIRouter) -> None:
    """`include_router` would build each route a second time, and match each request twice."""
    app.router.routes.extend(router.routes)


def build_page_app(services: Services, admit: join_page.Admit) -> FastAPI:
    """It has the page for browsers, and no other route or WebSocket."""
    app = _empty_app(services, openapi_url=None)
    add_join_page(app, admit)
    return app


def add_join_page(app: FastAPI, admit: join_page.Admit) -> None:
    app.state.admit_page = admit
    app.include_router(join_page.router, include_in_schema=False)


def _empty_app(services: Services, **options: Any) -> FastAPI:
    app = FastAPI(
        title="Cavoke",
        version=__version__,
        # These pages load their scripts from other people's servers.
        docs_url=None,
        redoc_url=None,
        # A trace would hold URLs, and so invite codes.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        **options,
    )
    app.state.services = services
    app.state.limits = Limits(services.settings)
    app.state.is_live, app.state.admit_page, app.state.guard = False, None, None
    answer_errors(app)
    return app
