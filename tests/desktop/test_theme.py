from itertools import product

import pytest
from PySide6.QtQml import QQmlEngine

from launcher.system.folders import RESOURCES

PAPERS = ["background", "surface", "raised", "sunken"]
INKS = ["text", "mutedText", "accentText", "success", "warning", "danger"]
TEXT_PAIRS = [*product(INKS, PAPERS), ("accentInk", "accent")]
TEXT_PAIRS += product(["feltInk", "mutedFeltInk", "accent"], ["felt"])


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("dark", [False, True])
def test_colours_meet_wcag_aa(qapp, dark):
    engine = QQmlEngine()
    engine.addImportPath(RESOURCES / "qml")
    theme = engine.singletonInstance("Cavoke", "Theme")
    theme.setProperty("dark", dark)

    def contrast(*names):
        darker, lighter = sorted(luminance(theme.property(name)) for name in names)
        return (lighter + 0.05) / (darker + 0.05)

    assert [pair for pair in TEXT_PAIRS if contrast(*pair) < 4.5] == []
    assert [paper for paper in PAPERS if contrast("outline", paper) < 3] == []
