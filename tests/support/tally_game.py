"""A small game that declares everything: the first team to reach five wins."""

import json

from tests.support.made_games import game_files, write_files

_RULES = """
def init_state(settings, seats, rng): return {"seats": seats, "moves": 0, "totals": [0, 0]}
def turn(state): return state["seats"][state["moves"] % len(state["seats"])]
def legal_moves(state, seat): return ["1", "2"] if seat == turn(state) else []
def bot_move(view, legal_moves, level, rng): return "1"
def view(state, seat): return {"totals": state["totals"], "seat": seat}
def public_view(state): return {"totals": state["totals"]}
def view_text(seen): return f"Totals {seen['totals']}"
def scores(state): return {seat: state["totals"][seat % 2] for seat in state["seats"]}

def apply_move(state, seat, move, rng):
    if move not in legal_moves(state, seat):
        raise IllegalMove("Not now.")
    state["totals"][seat % 2] += int(move)
    state["moves"] += 1
    if max(state["totals"]) >= 5:
        return GameOver(state, scores=scores(state), reason="Five reached")
    return state

def describe_move(before, seat, move, after):
    return {None: f"passed to Player {turn(after) + 1}", seat: f"added <b>{move}</b> in secret"}

def export(state, about): return "../../tally.sh", f"Totals {state['totals']}"
"""
_APP = """import QtQuick
Rectangle {
    objectName: "game"
    readonly property string told: JSON.stringify([cavoke.legalMoves, cavoke.scores, cavoke.teams])
    readonly property string log: cavoke.log.map(line => line.text).join("|")
    readonly property string clocks: JSON.stringify(cavoke.clocks)
    readonly property string result: JSON.stringify(cavoke.result)
    readonly property string chosen: cavoke.preferences.size + " " + cavoke.preferences.hints
    readonly property string said: qsTr("Round %1").arg(3) + " " + qsTr("Left as it is")
    color: "#12423b"
    MouseArea { objectName: "nowhere"; width: 20; height: 20; onClicked: cavoke.sendMove("9") }
    Row {
        anchors.centerIn: parent
        Repeater {
            model: cavoke.legalMoves
            Rectangle {
                objectName: "add" + modelData
                width: 80; height: 80
                MouseArea { anchors.fill: parent; onClicked: cavoke.sendMove(modelData) }
            }
        }
    }
}
"""
_CONFIG = {
    "display_name": "Tally",
    "players_num": 4,
    "min_players": 2,
    "suggested_players": 2,
    "role_names": ["North", "East", "South", "West"],
    "features": ["scores", "describe_move", "export"],
    "teams": [[0, 2], [1, 3]],
    "player_counts": [2, 4],
    "clock": {"bank": 600, "increment": 5},
    "offers": ["draw", "takeback"],
    "preferences_schema": {
        "type": "object",
        "properties": {
            "hints": {"type": "boolean", "title": "Show hints", "default": True},
            "size": {"type": "integer", "minimum": 1, "not": {"const": 4}, "default": 2},
            "colour": {"enum": ["green", "blue"], "default": "green"},
        },
    },
}

_SPANISH = {
    "Tally": "Cuenta",
    "North": "Norte",
    "Show hints": "Mostrar pistas",
    "Round %1": "Ronda %1",
    "Not now.": "Ahora no.",
    "passed to %1": "pasó a %1",
    "Totals %1": "Totales %1",
}


def build_tally_games(folder):
    files = game_files(_RULES, id="tally", **_CONFIG)
    # Also as Galician, which the launcher itself does not speak.
    for language in ("es", "gl"):
        files[f"client/languages/{language}.json"] = json.dumps(_SPANISH)
        files[f"client/languages/{language}.md"] = "Llega a cinco."
    write_files(folder / "tally", files | {"client/app.qml": _APP})
    return folder
