"""The server itself and its catalog."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import Depends, Response
from fastapi.responses import FileResponse, PlainTextResponse

from launcher import __version__
from launcher.packages.layout import COVER_TYPES, picture_suffix
from launcher.protocol.errors import Reason
from launcher.protocol.games import Capability, GameInfo, ServerInfo
from launcher.protocol.library import LibraryGame
from launcher.server.catalog.library import OwnedGame
from launcher.server.model.errors import NoSuchRoom, Refused
from launcher.server.web.callers import HostedRoom, OnlyRoom, Server, hosted_games
from launcher.server.web.routing import for_guests, new_router

router = new_router("games")
_FOR_GUESTS: list[str] = [
    Capability.LIVE,
    Capability.DAYS_TO_MOVE,
    Capability.LIBRARY,
    Capability.FRIENDS,
    Capability.INBOX,
]
# For a game's files. An SVG opened in a browser could otherwise run scripts as this site.
INERT = {
    "Content-Security-Policy": "sandbox; default-src 'none'",
    "X-Content-Type-Options": "nosniff",
}


class ZipResponse(FileResponse):
    media_type = "application/octet-stream"


def file_type(suffix: str) -> str:
    return COVER_TYPES.get(f"cover{suffix}", "application/zip")


@router.get("/health", response_class=PlainTextResponse)
@for_guests
async def health() -> str:
    return "OK"


@router.get("/server/info")
@for_guests
async def server_info(server: Server, hosted_room: HostedRoom) -> ServerInfo:
    provider = server.users.provider
    return ServerInfo(
        server_id=server.server_id,
        name=server.settings.name,
        version=__version__,
        auth="open" if server.settings.open_auth else "tokens",
        capabilities=_FOR_GUESTS if hosted_room else list(Capability),
        single_sign_on=provider.offer if provider else None,
        browser_seats=server.settings.browser_seats > 0,
    )


@router.get("/games/list")
@for_guests
async def list_games(server: Server, hosted_room: OnlyRoom) -> list[GameInfo]:
    if hosted_room:
        return await hosted_games(server, hosted_room)
    await server.catalog.notice_installs()
    return [game.info for game in server.catalog.games()]


@router.get("/games/{game_id}/get_config")
@for_guests
async def get_config(server: Server, game_id: str) -> GameInfo:
    return (await server.catalog.listed(game_id)).info


@router.get("/games/{game_id}/get_client", response_class=ZipResponse, status_code=200)
@for_guests
async def get_client(server: Server, game_id: str) -> Response:
    package = await server.catalog.find(game_id)
    return await get_client_by_hash(server, package.info.client_hash)


@router.get("/clients/{client_hash}", response_class=ZipResponse, status_code=200)
@for_guests
async def get_client_by_hash(server: Server, client_hash: str) -> Response:
    path = await server.catalog.client_path(client_hash)
    return ZipResponse(path, media_type=ZipResponse.media_type)


@router.get("/games/{game_id}/get_cover", response_class=Response)
@for_guests
async def get_cover(server: Server, game_id: str) -> Response:
    package = await server.catalog.find(game_id)
    if package.cover is None:
        raise Refused(Reason.NOT_FOUND, "This game has no cover.")
    return Response(package.cover, media_type=package.cover_type, headers=INERT)


@router.get("/games/{game_id}/screenshots/{number}", response_class=Response)
@for_guests
async def get_screenshot(server: Server, game_id: str, number: int) -> Response:
    package = await server.catalog.find(game_id)
    if not 0 <= number < len(package.screenshot_names):
        raise Refused(Reason.NOT_FOUND, "This game has no such screenshot.")
    one = replace(package, screenshot_names=(package.screenshot_names[number],))
    [picture] = await asyncio.to_thread(one.screenshots)
    return Response(picture, media_type=file_type(picture_suffix(picture)), headers=INERT)


async def _game_to_keep(
    server: Server, hosted_room: HostedRoom, only_room: OnlyRoom, game_id: str
) -> OwnedGame:
    """A guest gets the version at the table, whatever the host has installed since."""
    if hosted_room:
        with suppress(NoSuchRoom):
            for game in await server.rooms.change_room(
                hosted_room, server.queries.current_packages
            ):
                if game.info.id == game_id:
                    return OwnedGame(game)
    if only_room:
        raise Refused(Reason.NOT_FOUND, "This server has no such game.")
    await server.catalog.notice_installs()
    return server.catalog.with_owner(await server.catalog.find(game_id))


GameToKeep = Annotated[OwnedGame, Depends(_game_to_keep)]


@router.get("/games/{game_id}/library_entry")
@for_guests
async def library_entry(server: Server, game: GameToKeep) -> LibraryGame:
    return await server.catalog.library.entry(game)


@router.get("/games/{game_id}/get_package", response_class=ZipResponse, status_code=200)
@for_guests
async def get_package(server: Server, game: GameToKeep) -> Response:
    library = server.catalog.library
    path = await library.path_of(game.package, (await library.entry(game)).package)
    return ZipResponse(path, media_type=ZipResponse.media_type)
