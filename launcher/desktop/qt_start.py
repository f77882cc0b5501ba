"""What makes a process that is about to import Qt start sooner."""

import builtins
import gc
import os

from launcher.system.input_methods import settings_for_qt


def prepare_for_qt() -> None:
    """Call before anything imports PySide6."""
    # Nearly all that imports make stays in use, and each collection would walk it again.
    # The application takes over from here: see system/garbage.py.
    gc.disable()
    # We use none, and pydantic would search every installed package for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    os.environ.update(settings_for_qt())
    import_pyside()


def import_pyside() -> None:
    """Call before anything else does."""
    plain_import = builtins.__import__
    import PySide6  # noqa: F401

    # PySide hooks `import` for its `__feature__` switches, which we never use. The hook reads
    # the source of every module, and makes each later import half again as slow.
    builtins.__import__ = plain_import
