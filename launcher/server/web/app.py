"""The routes as one application."""

from fastapi import Depends, FastAPI

from launcher import __version__
from launcher.server.services import Services
from launcher.server.web.callers import keep_guests_in_their_room
from launcher.server.web.limits import Limits
from launcher.server.web.routes import ROUTERS
from launcher.server.web.routing import answer_errors


def build_app(services: Services, hosted_room: str | None = None) -> FastAPI:
    """With `hosted_room`, the application for that room's guests."""
    app = FastAPI(
        title="Cavoke",
        version=__version__,
        openapi_url=None if hosted_room else "/openapi.json",
        # These pages load their scripts from other people's servers.
        docs_url=None,
        redoc_url=None,
        dependencies=[Depends(keep_guests_in_their_room)] if hosted_room else [],
        generate_unique_id_function=lambda route: route.name,
        # A trace would hold URLs, and so invite codes.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.services = services
    app.state.hosted_room = hosted_room
    app.state.limits = Limits(services.settings)
    answer_errors(app)
    for router in ROUTERS:
        app.include_router(router)
    return app
