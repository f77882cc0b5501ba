"""The values that the window draws around the seats."""

from typing import Any

from launcher.authoring.frames import name_of
from launcher.authoring.studio.autoplay import Autoplay
from launcher.authoring.studio.inspector import Inspector
from launcher.authoring.studio.play import Rules
from launcher.authoring.studio.table import Table
from launcher.authoring.studio.timeline import Branch, Timeline
from launcher.authoring.tables import player_counts
from launcher.protocol.games import Feature, supports_bots
from launcher.protocol.scene import Scene, listed, score_text, team_name
from launcher.protocol.table import SPECTATOR

Values = dict[str, Any]

_LONGEST_MOVE = 200
_LONGEST_EXPORT = 100_000
_FORM_FIELDS = {
    "id",
    "display_name",
    "players_num",
    "default_settings",
    "settings_schema",
    "presets",
}


def game_values(rules: Rules, branch: Branch, texts: dict[str, str]) -> Values:
    game, scenario = rules.game, branch.scenario
    return {
        "bare": rules.is_bare,
        "botLevels": (game.bot_levels or [""]) if supports_bots(game.features) else [],
        "playerCounts": player_counts(game),
        "players": len(scenario.seats),
        "seed": scenario.seed,
        "note": scenario.note,
        "form": [game.model_dump(mode="json", include=_FORM_FIELDS), scenario.settings, texts],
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
        "lastGoodStep": max(0, len(branch.played) - 1),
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


def tile_rows(
    rules: Rules, branch: Branch, bots: dict[int, str], scenes: dict[int, Scene]
) -> list[Values]:
    game, departed = branch.position and branch.position.game, branch.departed
    words = next((scene.words for scene in scenes.values()), str)
    roles = dict(enumerate(map(words, rules.game.role_names)))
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
            **_standing(scenes.get(seat)),
        }
        for seat in (*branch.scenario.seats, SPECTATOR)
    ]


def table_values(
    rules: Rules, branch: Branch, table: Table, scenes: dict[int, Scene], reader: int
) -> Values:
    """The log is that of `reader`, or the spectator's if that is no seat."""
    game, scene, file = rules.game, scenes.get(reader) or scenes.get(SPECTATOR), table.exported
    log = scene.log(branch.latest.log()) if scene and branch.latest else None
    clocks = scene.update.clocks if scene else None
    return {
        "finished": bool(branch.position and branch.position.game.finished),
        "offers": game.offers,
        "clocks": {str(seat): bank.model_dump() for seat, bank in (clocks or {}).items()},
        "hasLog": Feature.DESCRIBE_MOVE in game.features,
        "moveLog": [
            {"who": "" if each.seat is None else name_of(each.seat), "text": each.text}
            for each in log or ()
        ],
        "hasExport": Feature.EXPORT in game.features,
        "exportName": file.name if file else "",
        "exportText": file.text[:_LONGEST_EXPORT] if file else "",
        "hasPreferences": bool(game.preferences_schema),
        "preferences": [game.preferences_schema, table.preferences, table.translation.texts],
    }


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
        before = inspector.text_of(branch.played[max(0, branch.shown - 1)].position)
        rows = inspector.rows(before or "", now)
    return {
        "subject": inspector.subject,
        "onlyChanges": inspector.only_changes,
        "inspected": rows,
        "inspectedText": now or "",
        "inspectedBlank": _why_blank(branch, inspector.subject),
    }


def _standing(scene: Scene | None) -> Values:
    if scene is None:
        return {"team": "", "score": "", "rank": 0}
    result = scene.update.result
    return {
        "team": team_name(scene.teams, scene.seat),
        "score": score_text((scene.scores or {}).get(scene.seat)),
        "rank": ((result and result.ranks) or {}).get(scene.seat, 0),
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
    verdict = f"{listed([*map(name_of, game.winners)])} won" if game.winners else "A draw"
    return f"{verdict}: {game.reason}" if game.reason else verdict


def _steps(number: int) -> str:
    return "1 step" if number == 1 else f"{number} steps"
