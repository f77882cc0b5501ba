"""Builds the standalone launcher for this system into `dist/`, and wraps it up for download."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from launcher import __version__

HERE = Path(__file__).resolve().parent
DIST, WORK = HERE.parent.parent / "dist", HERE.parent.parent / "build"


def main(arguments: list[str]) -> None:
    """With `--folder-only`, stops before the slow compression."""
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    _run(*pyinstaller, "--distpath", DIST, "--workpath", WORK, HERE / "cavoke.spec")
    if "--folder-only" not in arguments:
        wrap = {"win32": _installer, "darwin": _disk_image}.get(sys.platform, _archive)
        print(wrap(f"cavoke-{__version__}-{platform.system()}-{platform.machine()}".lower()))


def _archive(name: str) -> Path:
    return Path(shutil.make_archive(str(DIST / name), "gztar", DIST, "cavoke"))


def _installer(name: str) -> Path:
    usual = os.path.expandvars(r"%ProgramFiles(x86)%\Inno Setup 6\ISCC.exe")
    values = [f"/DVersion={__version__}", f"/DDist={DIST}", f"/DIcons={WORK / 'icons'}"]
    _run(shutil.which("iscc") or usual, *values, f"/O{DIST}", f"/F{name}", HERE / "installer.iss")
    return DIST / f"{name}.exe"


def _disk_image(name: str) -> Path:
    content, image = WORK / "image", DIST / f"{name}.dmg"
    shutil.rmtree(content, ignore_errors=True)
    _run("ditto", DIST / "Cavoke.app", content / "Cavoke.app")
    (content / "Applications").symlink_to("/Applications")
    _run("hdiutil", "create", "-ov", "-volname", "Cavoke", "-srcfolder", content, image)
    return image


def _run(*command: str | Path) -> None:
    try:
        subprocess.run(command, check=True)
    except FileNotFoundError:
        sys.exit(f"The build needs {command[0]}, which is not installed.")
    except subprocess.CalledProcessError as error:
        # The tool has said why.
        sys.exit(error.returncode)


if __name__ == "__main__":
    main(sys.argv[1:])
