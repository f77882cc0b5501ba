"""The commands for draws, takebacks and pauses, and for saving a finished game."""

from functools import partial
from pathlib import Path

from launcher.client.errors import ClientError
from launcher.client.play.exports import harmless_name, save_export
from launcher.client.play.pausing import agreed_pause
from launcher.client.play.visit import request
from launcher.protocol.sessions import Session
from launcher.system.folders import with_home
from launcher.terminal.layout import one_line
from launcher.terminal.state import TerminalState

_KINDS = {
    "/draw": "draw",
    "/takeback": "takeback",
    "/undo": "takeback",
    "/pause": "pause",
    "/resume": "resume",
}
OFFER_COMMANDS = (*_KINDS, "/accept", "/decline", "/withdraw")


async def offer_or_answer(state: TerminalState, name: str, rest: str) -> None:
    """Returns once what came of it is on show."""
    if (model := state.model) is None:
        return
    api, session, update, offers = state.connection.api, model.session, model.update, model.offers
    if kind := _KINDS.get(name):
        question = offers.before_offering(kind)
        # Only these can cost more than their command says.
        may_surprise = kind == "takeback" or (kind == "draw" and offers.need_no_answer)
        if question and may_surprise and rest.lower() != "yes":
            raise ClientError(f"{question.consequence} To do it, type: {name} yes")
        await request(partial(offers.make, api, kind))
        if kind == "resume":
            # Other news of the session may come first, and a second /resume brings none.
            await state.until(lambda: not _awaits(model.session, state.connection.me.user_id))
        elif offers.need_no_answer:
            await state.until(lambda: model.update is not update or model.session.offer)
        else:
            await state.until(lambda: model.session is not session)
    elif offer := offers.card():
        # By its kind, since another offer may have come while the line was being typed.
        if name == "/accept" and rest.lower() != offer.kind:
            raise ClientError(
                f"The offer is a {offer.kind}. To accept it, type: /accept {offer.kind}"
            )
        await request(partial(offers.answer, api, offer, name == "/accept"))
        await state.until(lambda: model.offers.card() != offer)


def _awaits(session: Session, user_id: str) -> bool:
    pause = agreed_pause(session)
    return pause is not None and user_id in pause.waiting


async def save(state: TerminalState, typed: str) -> str:
    """Returns the words that say where the file is."""
    session_id = state.session.session_id if state.session else ""
    export = await request(partial(state.connection.api.get_export, session_id))
    # With the prefix, no name that the game chooses means anything to the tools of this folder.
    path = with_home(typed) if typed else Path(f"cavoke-{harmless_name(export.name)}")
    try:
        await request(partial(save_export, export, path, overwrite=False))
    except FileExistsError:
        raise ClientError(f"{path} already exists. Type /save and another name.") from None
    except OSError as error:
        raise ClientError(f"{path} could not be saved: {error.strerror}.") from None
    return one_line(f"Saved as {path}.")
