"""The values that the window draws around the seats."""

from typing import Any

from launcher.authoring.frames import name_of
from launcher.authoring.studio.autoplay import Autoplay
from launcher.authoring.studio.inspector import Inspector
from launcher.authoring.studio.play import Rules
from launcher.authoring.studio.timeline import Branch, Timeline
from launcher.protocol.games import supports_bots
from launcher.protocol.scene import listed
from launcher.protocol.window import SPECTATOR

Values = dict[str, Any]

_LONGEST_MOVE = 200
_FORM_FIELDS = {
    "id",
    "display_name",
    "players_num",
    "default_settings",
    "settings_schema",
    "presets",
}


def game_values(rules: Rules, branch: Branch) -> Values:
    game, scenario = rules.game, branch.scenario
    return {
        "bare": rules.is_bare,
        "botLevels": (game.bot_levels or [""]) if supports_bots(game.features) else [],
        "fewestPlayers": game.min_players or 1,
        "mostPlayers": game.players_num,
        "players": len(scenario.seats),
        "seed": scenario.seed,
        "note": scenario.note,
        "form": [game.model_dump(mode="json", include=_FORM_FIELDS), scenario.settings],
    }


def timeline_values(timeline: Timeline, branch: Branch) -> Values:
    return {
        "branches": [
            {"number": each.number, "name": f"{each.name} · {_steps(len(each.steps))}"}
            for each in timeline.branches
        ],
        "branch": timeline.branches.index(branch),
        "step": branch.shown,
        "lastStep": len(branch.steps),
        "lastGoodStep": max(0, len(branch.positions) - 1),
        "headline": _headline(branch),
    }


def step_rows(rules: Rules, branch: Branch) -> list[Values]:
    rows: list[tuple[str, int | None, str]] = [("start", None, f"seed {branch.scenario.seed}")]
    for step in branch.steps:
        kind = "update" if rules.is_bare else step.kind
        rows.append((kind, None if rules.is_bare else step.seat, (step.move or "")[:_LONGEST_MOVE]))
    return [
        {
            "kind": kind,
            "who": "" if seat is None else name_of(seat),
            "seat": seat or 0,
            "text": text,
        }
        for kind, seat, text in rows
    ]


def tile_rows(rules: Rules, branch: Branch, bots: dict[int, str]) -> list[Values]:
    game, departed = branch.position and branch.position.game, branch.departed
    roles = dict(enumerate(rules.game.role_names))
    return [
        {
            "seat": seat,
            "name": name_of(seat),
            "role": "" if roles.get(seat) == f"Player {seat + 1}" else roles.get(seat, ""),
            "bot": seat in bots,
            "level": bots.get(seat, ""),
            "toMove": bool(game and seat in (game.turn or ())),
            "won": bool(game and seat in game.winners),
            "left": seat in departed,
            "blank": _why_blank(branch, seat),
        }
        for seat in (*branch.scenario.seats, SPECTATOR)
    ]


def timer_values(autoplay: Autoplay, now: float) -> Values:
    timer, what = autoplay.next_timer(), ""
    if timer:
        what = "Tick" if timer.bot_seat is None else f"{name_of(timer.bot_seat)}'s bot"
    return {
        "paused": autoplay.is_paused,
        "paceMs": round(autoplay.pace_seconds * 1000),
        "timer": {
            "what": what,
            # Tells one tick from the next, so that the countdown starts again.
            "due": timer.due if timer else 0,
            "seconds": round(max(0, timer.due - now), 2) if timer else 0,
            "running": autoplay.is_running,
        },
    }


def inspector_values(inspector: Inspector, branch: Branch) -> Values:
    now = inspector.text_of(branch.position) if branch.position else None
    rows = []
    if now is not None:
        before = inspector.text_of(branch.positions[max(0, branch.shown - 1)])
        rows = inspector.rows(before or "", now)
    return {
        "subject": inspector.subject,
        "onlyChanges": inspector.only_changes,
        "inspected": rows,
        "inspectedText": now or "",
        "inspectedBlank": _why_blank(branch, inspector.subject),
    }


def _why_blank(branch: Branch, seat: int) -> str:
    if branch.position is None:
        return "The game has not started."
    if seat == SPECTATOR and branch.position.game.public_view is None:
        return "These rules give no public view, so spectators see nothing."
    return ""


def _headline(branch: Branch) -> str:
    if (position := branch.position) is None:
        return "Not started"
    game = position.game
    if not game.finished:
        return f"{listed([*map(name_of, game.turn)])} to move" if game.turn else "In play"
    if position.called_off:
        return "Called off"
    return f"{listed([*map(name_of, game.winners)])} won" if game.winners else "A draw"


def _steps(number: int) -> str:
    return "1 step" if number == 1 else f"{number} steps"
