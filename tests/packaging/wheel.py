"""Builds the wheel, installs it outside the checkout and tries it: `make wheel-check`.

It borrows this environment's libraries rather than installing them again, which takes minutes.
"""

import subprocess
import sys
import sysconfig
import tempfile
import venv
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.packaging.trial import ESSENTIAL, try_out

ROOT = Path(__file__).resolve().parents[2]


def check_contents(wheel):
    """Every shipped file, be it a sound, a translation or a migration, is in it unchanged."""
    folders = "launcher", "resources", "game_packages", ":!resources/packaging"
    listed = subprocess.check_output(["git", "ls-files", "-z", *folders], cwd=ROOT, text=True)
    with zipfile.ZipFile(wheel) as archive:
        for name in filter(None, listed.split("\0")):
            packed = archive.read(f"launcher/{name.removeprefix('launcher/')}")
            assert packed == (ROOT / name).read_bytes(), name


def install(wheel, folder):
    """Returns the command."""
    venv.create(folder, symlinks=sys.platform != "win32")
    own = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    python = Path(own["scripts"], Path(sys.executable).name)
    options = "--quiet", "--no-deps", "--no-index", "--no-compile", "--disable-pip-version-check"
    pip = sys.executable, "-m", "pip", "--python", python
    subprocess.run([*pip, "install", *options, wheel], check=True)
    # A plain line runs no other `.pth` file, so the checkout's own stays out of reach.
    libraries = [entry for entry in sys.path if entry.endswith("-packages")]
    Path(own["purelib"], "libraries.pth").write_text("\n".join(libraries))
    question = [python, "-I", "-c", "import launcher; print(launcher.__file__)"]
    assert Path(subprocess.check_output(question, text=True).strip()).is_relative_to(folder)
    return [str(Path(own["scripts"], "cavoke"))]


def main():
    with tempfile.TemporaryDirectory(prefix="cavoke-wheel-") as scratch:
        [wheel] = WheelBuilder(str(ROOT)).build(directory=scratch, versions=["standard"])
        check_contents(wheel)
        try_out(install(wheel, Path(scratch, "venv")), ESSENTIAL)


if __name__ == "__main__":
    main()
