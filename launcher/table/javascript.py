"""Handing data to QML as real JavaScript arrays and objects."""

from PySide6.QtQml import QJSEngine, QJSValue


def parse_json(engine: QJSEngine, text: str) -> QJSValue:
    """Null if `text` is not JSON."""
    value = engine.globalObject().property("JSON").property("parse").call([QJSValue(text)])
    return QJSValue(QJSValue.SpecialValue.NullValue) if value.isError() else value
