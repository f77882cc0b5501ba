"""Builds the standalone launcher for this system into `dist/`, and wraps it up for download."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from launcher import __version__

HERE = Path(__file__).resolve().parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=HERE.parents[1], help="holds dist and build")
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--folder-only", action="store_true", help="stop before the compression")
    part.add_argument(
        "--installer-only", action="store_true", help="wrap up a Windows build, on any system"
    )
    asked = parser.parse_args()
    dist, work = asked.into.absolute() / "dist", asked.into.absolute() / "build"
    if asked.installer_only:
        print(_installer(dist, work, f"cavoke-{__version__}-windows-amd64"))
        return
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    _run(*pyinstaller, "--distpath", dist, "--workpath", work, HERE / "cavoke.spec")
    if not asked.folder_only:
        wrap = {"win32": _installer, "darwin": _disk_image}.get(sys.platform, _archive)
        name = f"cavoke-{__version__}-{platform.system()}-{platform.machine()}".lower()
        print(wrap(dist, work, name))


def _archive(dist: Path, work: Path, name: str) -> Path:
    return Path(shutil.make_archive(str(dist / name), "gztar", dist, "cavoke"))


def _installer(dist: Path, work: Path, name: str) -> Path:
    usual = os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    values = {
        "VERSION": __version__,
        "FOLDER": dist / "cavoke",
        "ICON": work / "icons" / "cavoke.ico",
        "PICTURE": work / "icons" / "installer.bmp",
        "OUTPUT": dist / f"{name}.exe",
    }
    defined = [f"-D{key}={value}" for key, value in values.items()]
    makensis = shutil.which("makensis", path=usual) or "makensis"
    _run(makensis, "-V2", "-WX", *defined, HERE / "installer.nsi")
    return dist / f"{name}.exe"


def _disk_image(dist: Path, work: Path, name: str) -> Path:
    content, image = work / "image", dist / f"{name}.dmg"
    shutil.rmtree(content, ignore_errors=True)
    _run("ditto", dist / "Cavoke.app", content / "Cavoke.app")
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
    main()
