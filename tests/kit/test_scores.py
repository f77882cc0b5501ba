import pytest


def test_a_score_sheet_adds_up_its_rounds(stage):
    stage.show("""TableScoreSheet {
        id: sheet; width: 300; columns: ["<b>Ann", {name: "They", detail: "Bo and Chen"}]
    }""")
    assert {"<b>Ann", "Bo and Chen", "Nothing has been scored yet.", "0"} <= set(stage.texts())
    stage.run("""sheet.rounds = [
        [0.1, -50], {label: "Nil", scores: [0.2, null], details: ["made"]}, [0, 8]
    ]""")
    assert {"1", "Nil", "3", "made", "−50", "0.3", "−42"} <= set(stage.texts())
    assert "Nothing has been scored yet." not in stage.texts()
    stage.run("sheet.totals = [7, 'out']")
    assert {"7", "out"} <= set(stage.texts())


def test_a_long_score_sheet_keeps_its_totals_and_the_latest_round_in_view(stage):
    stage.show("""TableScoreSheet {
        id: sheet; objectName: "sheet"; width: 300; height: 200; focus: true; columns: ["Ann"]
        rounds: Array.from({length: 20}, (_, n) => [n])
    }""")

    def in_view(name):
        return stage.box("sheet").contains(stage.point(name))

    stage.wait(lambda: in_view("sheet19"))
    assert in_view("sheetTotals")
    stage.run("sheet.currentRound = 0")
    assert in_view("sheet0")
    stage.press("Down", "Down", "Down")
    assert not in_view("sheet0")


@pytest.mark.parametrize(
    ("result", "told"),
    [
        (
            {
                "winners": [3],
                "scores": {"0": 4, "3": 9},
                "ranks": {"0": 2, "3": 1},
                "reason": "Gin",
            },
            ["Bo wins", "Gin", "1", "Bo", "9", "2", "Ann", "4"],
        ),
        ({"winners": [0], "ranks": {"0": 1, "3": 2}}, ["You win!", "1", "Ann", "2", "Bo"]),
        ({"winners": [], "decided": True, "reason": "Stalemate"}, ["A draw", "Stalemate"]),
        ({"winners": [], "decided": False, "note": "Called off"}, ["Game over", "Called off"]),
    ],
)
def test_a_result_tells_what_the_rules_gave(stage, result, told):
    players = [{"seat": 0, "name": "Ann"}, {"seat": 3, "name": "Bo"}]
    game = {"seat": 0, "players": players, "result": result}
    stage.view.engine().rootContext().setContextProperty("cavoke", game)
    stage.show("TableResult { shown: !!cavoke.result }")
    initials = {"A", "B", ""}
    assert [text for text in stage.texts() if text not in initials] == [*told, "See the table"]
