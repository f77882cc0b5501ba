"""Uploading games for the operator to approve, and what their authors can do afterwards."""

from collections.abc import AsyncIterator
from typing import Annotated, Literal

from fastapi import Form, Request, Response, UploadFile
from fastapi.responses import PlainTextResponse

from launcher.protocol.crashes import Crashes
from launcher.protocol.errors import Reason
from launcher.protocol.games import Submission
from launcher.server.catalog.submissions import CLIENT_ZIP, SERVER_ZIP
from launcher.server.model.errors import Refused
from launcher.server.web.callers import Caller, Server
from launcher.server.web.routing import Marks, new_router

router = new_router("publishing", uploads=True)

PackageType = Annotated[Literal["Zip Archive", "Git Repository"] | None, Form()]
_ZIP_BODY = {"content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}


@router.post("/submissions/publish", openapi_extra={"requestBody": _ZIP_BODY})
@Marks(rate="uploads_per_hour")
async def publish(server: Server, caller: Caller, request: Request, game_id: str) -> Submission:
    return await server.submissions.publish(
        caller, game_id, request.stream(), request.state.origin.address
    )


@router.get("/submissions/mine")
async def my_submissions(server: Server, caller: Caller) -> list[Submission]:
    return await server.published.submissions_of(caller)


@router.post("/submissions/roll_back")
async def roll_back(
    server: Server, caller: Caller, game_id: str, number: int | None = None
) -> Submission:
    return await server.published.roll_back(caller, game_id, number)


@router.post("/submissions/withdraw", response_class=Response)
async def withdraw_game(server: Server, caller: Caller, game_id: str) -> None:
    await server.published.withdraw(caller, game_id)


@router.get("/submissions/crashes", response_model=Crashes)
async def my_crashes(server: Server, caller: Caller, game_id: str) -> Response:
    # Sent as it is, since a setting whose value is null must stay in its scenario.
    crashes = await server.crashes.of_game(caller, game_id)
    return Response(crashes.model_dump_json(), media_type="application/json")


@router.post("/submit_game", response_class=PlainTextResponse)
@Marks(rate="uploads_per_hour", is_anonymous_upload=True)
async def submit_game(
    server: Server,
    request: Request,
    game_id: Annotated[str, Form()],
    display_name: Annotated[str, Form()],
    description: Annotated[str, Form()] = "",
    package_type: PackageType = None,
    # The generated Python client's name for it.
    upload_type: PackageType = None,
    git_repo: Annotated[str, Form()] = "",
    client_zip: UploadFile | None = None,
    server_zip: UploadFile | None = None,
) -> str:
    kind = package_type or upload_type
    if kind is None or (kind == "Git Repository" and not git_repo):
        raise Refused(Reason.INVALID, f"{'git_repo' if kind else 'package_type'} is missing.")
    # A browser's form also sends the fields of the kind that was not chosen, empty or not.
    files = {CLIENT_ZIP: client_zip, SERVER_ZIP: server_zip} if kind == "Zip Archive" else {}
    zips = {name: _chunks(file) for name, file in files.items() if file and file.size}
    repository = git_repo.strip() if kind == "Git Repository" else ""
    submission = await server.submissions.submit_anonymously(
        game_id, display_name, description, repository, zips, request.state.origin.address
    )
    return f"Thank you! Your game is submission {submission.number}, and waits for the operator."


async def _chunks(file: UploadFile) -> AsyncIterator[bytes]:
    while chunk := await file.read(2**20):
        yield chunk
