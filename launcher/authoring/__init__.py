"""Tools for authors and testers: new, check, pack, simulate and the studio."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from launcher.authoring.simulation.harness import simulate

__all__ = ["simulate"]


def __getattr__(name: str) -> object:
    # On demand, since every tool imports this package and most never simulate.
    if name == "simulate":
        from launcher.authoring.simulation.harness import simulate

        return simulate
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
