"""Tools for authors and testers: new, check, pack, simulate and the studio."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from launcher.authoring.match import Match
    from launcher.authoring.simulation.harness import simulate

__all__ = ["Match", "simulate"]
_MODULES = {"Match": "match", "simulate": "simulation.harness"}


def __getattr__(name: str) -> object:
    # On demand, since every tool imports this package and most need neither.
    if name in _MODULES:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
