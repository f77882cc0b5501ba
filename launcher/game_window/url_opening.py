"""Makes `Qt.openUrlExternally` do nothing, whatever the scheme and whoever calls it.

Qt's public hooks miss a call made from outside any QML file, as from a promise. All calls pass
one virtual function of QML's "GUI provider", which is replaced here by its base class's refusal.
"""

import ctypes
from functools import cache

from launcher.game_window.qt_internals import symbol, virtual_function

_SET_PROVIDER = (
    "_Z19QQml_setGuiProviderP15QQmlGuiProvider",
    "?QQml_setGuiProvider@@YAPEAVQQmlGuiProvider@@PEAV1@@Z",
)
_REFUSE = (
    "_ZN15QQmlGuiProvider17openUrlExternallyERK4QUrl",
    "?openUrlExternally@QQmlGuiProvider@@UEAA_NAEBVQUrl@@@Z",
)
_BASE_TABLE = "_ZTV15QQmlGuiProvider", "??_7QQmlGuiProvider@@6B@"
_MOST_FUNCTIONS = 16


@cache
def refuse_all_urls() -> bool:
    """Whether it worked. Call it before any QML runs."""
    # Loading this library is what installs the provider.
    import PySide6.QtQuick  # noqa: F401

    try:
        swap = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)(symbol("Qml", *_SET_PROVIDER))
        swap(provider := swap(None))
        refuse = symbol("Qml", *_REFUSE)
        opening = virtual_function(provider, symbol("Qml", *_BASE_TABLE), refuse, _MOST_FUNCTIONS)
    except LookupError:
        return False
    opening.value = refuse
    return True
