"""A room as its table display shows it: only what anyone in it may see. It knows no Qt."""

from dataclasses import replace
from functools import lru_cache

from launcher.client.play.panel import PanelModel
from launcher.client.play.standings import format_name, round_name
from launcher.protocol.rooms import Room
from launcher.protocol.scene import listed
from launcher.protocol.sessions import Status
from launcher.protocol.table import Display, DisplayButton, Panel
from launcher.protocol.window import Show
from launcher.protocol.words import translate


def display_state(model: PanelModel, room: Room, user_id: str, phone_link: str) -> Show:
    """`model` must have been given only a spectator's updates."""
    shown = model.show()
    panel = shown.panel
    is_waiting = room.session is None or not model.has_position
    note, buttons = _before(room, user_id) if is_waiting else _during(model, user_id)
    return replace(
        shown,
        chat=None,
        panel=Panel(
            title=panel.title if room.session else room.display_name,
            headline=panel.headline,
            detail=panel.detail if panel.finished or model.session.paused else "",
            mood="won" if any(card.winner for card in panel.seats) else "plain",
            finished=panel.finished,
            link_problem=panel.link_problem,
            seats=panel.seats if room.session else [],
            waiting_text=panel.waiting_text,
        ),
        display=Display(
            waiting=is_waiting,
            address=phone_link,
            qr=_qr_rows(phone_link) if phone_link else [],
            code="" if room.locked else room.invite_code,
            note=note,
            buttons=buttons,
        ),
    )


def _before(room: Room, user_id: str) -> tuple[str, list[DisplayButton]]:
    if (tournament := room.tournament) and tournament.is_under_way:
        stage = round_name(tournament, len(tournament.rounds))
        return f"{format_name(tournament)} · {stage}", []
    if (session := room.session) is None:
        return translate("Panel", "The host has yet to choose a game."), []
    if session.status is not Status.WAITING:
        return translate("Panel", "Starting…"), []
    buttons = []
    if is_seated := bool(session.seats_of(user_id)):
        buttons.append(DisplayButton("stand_up", translate("Panel", "Free this computer's seat")))
    if is_seated or user_id == room.host_id:
        label = translate("Panel", "Start the game")
        buttons.append(DisplayButton("start", label, not session.obstacle))
    return session.obstacle, buttons


def _during(model: PanelModel, user_id: str) -> tuple[str, list[DisplayButton]]:
    ours = [player for player in model.session.players if player.user.user_id == user_id]
    buttons = []
    if any(not player.departure for player in ours):
        buttons.append(DisplayButton("open_seat", translate("Panel", "Open this computer's seat")))
    if model.is_finished:
        buttons.append(DisplayButton("next_game", translate("Panel", "New game")))
    keen = [player for player in model.session.players if player.wants_rematch]
    names = listed([player.user.display_name for player in keen if not player.is_bot])
    note = translate("Panel", "{names} would like a rematch.").format(names=names)
    return note if names else "", buttons


@lru_cache(maxsize=1)
def _qr_rows(link: str) -> list[str]:
    # Imported late, as most launchers never show a QR code.
    from launcher.client.invites.qr import qr_rows

    return qr_rows(link)
