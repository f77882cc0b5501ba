"""Finding everything that is wrong with a package, with its place and how to mend it."""

from launcher.authoring.check.package import check_package
from launcher.authoring.check.problem import Problem

__all__ = ["Problem", "check_package"]
