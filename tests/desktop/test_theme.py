from itertools import product

import pytest
from PySide6.QtQml import QQmlEngine

from launcher.system.folders import RESOURCES
from tests.support import screen_audit

PAPERS = ["background", "surface", "raised", "sunken"]
INKS = ["text", "mutedText", "accentText", "success", "warning", "danger"]
TEXT_PAIRS = [*product(INKS, PAPERS), ("accentInk", "accent")]
TEXT_PAIRS += product(["feltInk", "mutedFeltInk", "accent"], ["felt"])


@pytest.mark.parametrize("dark", [False, True])
def test_colours_meet_wcag_aa(qapp, dark):
    engine = QQmlEngine()
    engine.addImportPath(RESOURCES / "qml")
    theme = engine.singletonInstance("Cavoke", "Theme")
    theme.setProperty("dark", dark)

    def contrast(*names):
        return screen_audit.contrast(*map(theme.property, names))

    assert [pair for pair in TEXT_PAIRS if contrast(*pair) < 4.5] == []
    assert [paper for paper in PAPERS if contrast("outline", paper) < 3] == []
