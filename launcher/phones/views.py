"""What the page shows, in parts. Every text but the rules' HTML is shown as plain text."""

import base64
import re
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache

from launcher.client.invites.qr import qr_rows
from launcher.client.play.offers import Question
from launcher.client.play.panel import PanelModel
from launcher.client.play.standings import outlook
from launcher.client.play.visit import Visit
from launcher.client.servers.connection import Connection
from launcher.phones.page import View
from launcher.phones.tournament_view import tournament_view
from launcher.protocol import live
from launcher.protocol.avatars import known_avatar
from launcher.protocol.games import Feature, GameInfo, supports_bots
from launcher.protocol.rooms import Room, RoomSummary
from launcher.protocol.scene import role_name, team_name, team_order
from launcher.protocol.sessions import Player, Session, Status
from launcher.protocol.translation import with_names
from launcher.protocol.users import User
from launcher.protocol.window import Show
from launcher.protocol.words import translate
from launcher.system.markup import to_html

_LOG_LINES = 150
_MOST_LETTERS = 20_000
_MOST_MOVES = 500
_MOST_COVER_BYTES = 256 * 1024
_LONGEST_LINK = 200
_FEW_SEATS = 6
_COVER_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".svg": "image/svg+xml"}


def invitation(room: RoomSummary) -> View:
    hosted_by = translate("Phones", "Hosted by {name}").format(name=room.host_name)
    return {
        "title": room.display_name,
        "detail": " · ".join(filter(None, [room.game_name, room.host_name and hosted_by])),
        "action": translate("Phones", "Join"),
    }


def new_game(game: GameInfo, mode: str, languages: list[str]) -> View:
    detail, action = {
        "bots": (translate("Phones", "Against bots"), translate("Phones", "Play")),
        "quick": (translate("Phones", "Quick match"), translate("Phones", "Find players")),
        "friends": (translate("Phones", "With friends"), translate("Phones", "Open a room")),
    }[mode]
    title = game.translation(languages)(game.display_name)
    return {"title": title, "detail": detail * (game.players_num > 1), "action": action}


def queue(status: live.QueueStatus) -> View:
    text = translate("Phones", "Players found: {waiting} of {needed}")
    count = text.format(waiting=status.waiting, needed=max(status.needed, status.waiting))
    return {"text": count, "bots_offered": status.bots_offered}


def about(connection: Connection, game: GameInfo, languages: list[str]) -> View:
    """Blocks."""
    cover = ""
    with suppress(OSError):
        if (path := connection.fetch_cover(game)) and path.stat().st_size <= _MOST_COVER_BYTES:
            content = base64.b64encode(path.read_bytes()).decode()
            cover = f"data:{_COVER_TYPES[path.suffix]};base64,{content}"
    words = game.translation(languages)
    return {
        "cover": cover,
        "description": words(game.description),
        "rules_html": to_html(game.how_to_play_in(words)[:_MOST_LETTERS]),
    }


def of_visit(visit: Visit, shown: Show | None, base: str) -> View:
    """`base` is empty in a hosted room, whose code a phone is never told."""
    room, me = visit.room, visit.connection.me.user_id
    assert room is not None
    view: View = {
        "screen": "game" if visit.is_in_game else "room",
        "link_problem": visit.link_problem,
        "place": {"room_id": room.room_id, "code": room.invite_code if base else ""},
        "room": _room(visit, room),
        "invite": _invite(base, room.invite_code) if base and not room.among_strangers else None,
        "chat": [
            {
                "number": line.number,
                "name": line.user.display_name,
                "text": line.text,
                "mine": line.user.user_id == me,
            }
            for line in room.chat
        ],
        "tournament": None,
        "panel": None,
        "log": None,
        "text": None,
    }
    if tournament := visit.tournament:
        view["tournament"] = tournament_view(tournament, visit.words(tournament.game_name), me)
    if visit.model and shown:
        names = {card.seat: card.name for card in shown.panel.seats}
        view["panel"] = _panel(visit.model, shown)
        if tournament and visit.model.is_in_tournament:
            view["panel"]["rematch_note"] = view["tournament"]["status"]
        view["text"] = _text(visit, names) if visit.wants_text else None
        if shown.log is not None:
            view["log"] = [
                {"name": "" if line.seat is None else names.get(line.seat, ""), "text": line.text}
                for line in shown.log[-_LOG_LINES:]
            ]
    return view


def _panel(model: PanelModel, shown: Show) -> View:
    def asked(question: Question | None) -> View | None:
        return asdict(question) if question else None

    panel, offers = shown.panel, model.offers
    return asdict(panel) | {
        "has_text": Feature.TEXT in model.session.features,
        "before_offering": {
            each.kind: asked(offers.before_offering(each.kind)) for each in panel.can_offer
        },
        "before_accepting": asked(offers.before_accepting(panel.offer) if panel.offer else None),
    }


def _text(visit: Visit, names: dict[int, str]) -> View:
    view = visit.view
    text = visit.words.lines(view.text[:_MOST_LETTERS]) if view else ""
    return {
        # The mark makes a line bold in a terminal.
        "text": re.sub(r"(?m)^> ", "", with_names(text, names)),
        "moves": visit.legal_moves[:_MOST_MOVES],
    }


@lru_cache(maxsize=256)
def _invite(base: str, code: str) -> View | None:
    link = base + code
    return {"link": link, "qr": qr_rows(link)} if len(link.encode()) <= _LONGEST_LINK else None


def _room(visit: Visit, room: Room) -> View:
    me, session = visit.connection.me.user_id, room.session
    host_id = "" if room.among_strangers else room.host_id
    host = next((one.display_name for one in room.members if one.user_id == host_id), "")
    phase = session.status.name.lower() if session else "empty"
    is_seated = bool(session and session.seats_of(me))
    obstacle = visit.words(session.obstacle) if session else ""
    if room.tournament and not room.tournament.finished:
        phase, obstacle = "tournament", outlook(room.tournament, me)
    watchers = [one for one in room.members if not (session and session.seats_of(one.user_id))]
    return {
        "name": room.display_name,
        "detail": host and translate("Phones", "Hosted by {name}").format(name=host),
        "game": visit.words(session.game_name) if session else "",
        "phase": phase,
        "status": obstacle or _status(phase, is_seated, host_id == me),
        "can_start": phase == "waiting" and not obstacle,
        "is_host": host_id == me,
        "among_strangers": room.among_strangers,
        "is_seated": is_seated,
        "is_ready": any(one.ready for one in room.members if one.user_id == me),
        "can_add_bots": bool(session and host_id == me and supports_bots(session.features)),
        "seats": _seats(visit, room, session) if session else [],
        "watchers": [_person(room, one, me, []) for one in watchers],
    }


def _status(phase: str, is_seated: bool, is_host: bool) -> str:
    if phase == "empty":
        return translate("Phones", "The host is choosing a game.")
    if phase == "finished":
        return translate("Phones", "The game is over.")
    if phase == "running":
        return translate("Phones", "A game is on.")
    if is_seated or is_host:
        return translate("Phones", "All set.")
    return translate("Phones", "You will watch this game.")


def _seats(visit: Visit, room: Room, session: Session) -> list[View]:
    """At a large table, one free seat stands for all those of its role in its team."""
    players = {player.player_id: player for player in session.players}
    count = visit.game.players_num if visit.game else len(session.role_names)
    roles = ([role_name(role, visit.words) for role in session.role_names] + [""] * count)[:count]
    seats, offered = [], set()
    for seat in sorted(range(count), key=lambda seat: team_order(session.teams, seat)):
        team, role = team_name(session.teams, seat), roles[seat]
        kind = team, role.rstrip("0123456789")
        entry = {"seat": seat, "team": team, "role": role, "person": None}
        if player := players.get(seat):
            seats.append(entry | {"person": _player(visit, room, player, role)})
        elif session.status is Status.WAITING and (count <= _FEW_SEATS or kind not in offered):
            offered.add(kind)
            seats.append(entry)
    return seats


def _player(visit: Visit, room: Room, player: Player, role: str) -> View:
    marks = [role, visit.words(player.bot_level).capitalize()]
    return _person(room, player.user, visit.connection.me.user_id, marks) | {"bot": player.is_bot}


def _person(room: Room, user: User, me: str, marks: list[str]) -> View:
    member = next((one for one in room.members if one.user_id == user.user_id), None)
    is_host = user.user_id == room.host_id and not room.among_strangers
    is_away = member is not None and not member.present
    marks = [
        translate("Phones", "You") * (user.user_id == me),
        translate("Phones", "Host") * is_host,
        *marks,
        translate("Phones", "Away") * is_away,
    ]
    return {
        "name": user.display_name,
        "avatar": known_avatar(user.avatar),
        "marks": list(filter(None, marks)),
        "mine": user.user_id == me,
        "ready": member is not None and member.ready,
        "absent": is_away,
    }
