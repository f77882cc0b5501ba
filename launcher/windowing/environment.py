"""The environment of a process that shows a game."""

from launcher.sandbox.environment import clean_environment
from launcher.system.display import NO_DISPLAY
from launcher.system.input_methods import settings_for_a_game

# How to reach the display and how it should look. None of it is a credential of ours.
_DESKTOP_VARIABLES = """
    HOME USERPROFILE DISPLAY XAUTHORITY WAYLAND_DISPLAY XDG_RUNTIME_DIR XDG_SESSION_TYPE
    XDG_DATA_HOME XDG_DATA_DIRS XDG_CONFIG_HOME XDG_CACHE_HOME XCURSOR_THEME XCURSOR_SIZE
    FONTCONFIG_FILE FONTCONFIG_PATH LANGUAGE XMODIFIERS XCOMPOSEFILE IBUS_ADDRESS
    QT_IM_MODULE QT_IM_MODULES
    QT_QPA_PLATFORM QT_QPA_FONTDIR QT_QUICK_BACKEND QSG_RHI_BACKEND QSG_RENDER_LOOP QT_FONT_DPI
    QT_SCALE_FACTOR QT_SCREEN_SCALE_FACTORS QT_ENABLE_HIGHDPI_SCALING QT_XCB_GL_INTEGRATION
    LIBGL_ALWAYS_SOFTWARE DRI_PRIME __GLX_VENDOR_LIBRARY_NAME __NV_PRIME_RENDER_OFFLOAD
"""

# PySide makes each Qt class on first use, and crashes if two threads make the same one at once.
# Qt calls a window's guards from its own threads.
_NO_LAZY_CLASSES = {"PYSIDE6_OPTION_LAZY": "0"}


def window_environment() -> dict[str, str]:
    # Only Windows has one, and only the offscreen platform looks there.
    fonts = {name: NO_DISPLAY[name] for name in NO_DISPLAY.keys() & {"QT_QPA_FONTDIR"}}
    desktop = clean_environment(_DESKTOP_VARIABLES.split())
    return fonts | desktop | settings_for_a_game() | _NO_LAZY_CLASSES
