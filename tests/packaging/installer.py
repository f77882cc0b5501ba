"""Installs, tries, upgrades and removes the Windows build, for the user who runs this.

python -m tests.packaging.installer FOLDER_WITH_THE_INSTALLER
"""

import os
import subprocess
import sys
import winreg
from pathlib import Path

import psutil

from tests.packaging.trial import THOROUGH, try_out
from tests.support.children import children_of
from tests.support.desktop import real_desktop
from tests.support.waiting import wait_for

PROGRAM = Path(os.environ["LOCALAPPDATA"], "Programs", "Cavoke")
DATA = Path(os.environ["LOCALAPPDATA"], "cavoke")
IN_THE_MENU = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Cavoke.lnk")
LINKS = r"Software\Classes\cavoke\shell\open\command"


def link_command():
    try:
        return winreg.QueryValue(winreg.HKEY_CURRENT_USER, LINKS)
    except FileNotFoundError:
        return None


def users_files():
    return {path: path.read_bytes() for path in DATA.rglob("*") if path.is_file()}


def upgrade_during_a_game(install):
    """Returns the installer's exit code. The game is opened by the program without a console."""
    offline = os.environ | {"CAVOKE_NETWORK_INTERFACE": "127.0.0.1"}
    command = [PROGRAM / "cavokew.exe", "play", "tictactoe"]
    with real_desktop() as desktop, subprocess.Popen(command, env=offline) as launcher:
        desktop.window("Tic-tac-toe – Cavoke")
        status = subprocess.run(install).returncode
        children = children_of(launcher.pid, "--child")
        desktop.window("Cavoke").close()
        assert launcher.wait(60) == 0 and psutil.wait_procs(children, 60)[1] == []
    return status


def main(folder):
    if PROGRAM.exists() or DATA.exists():
        sys.exit("This user has Cavoke already. Try the installer as another.")
    [installer] = Path(folder).glob("cavoke-*.exe")
    install = [installer, "/S"]
    subprocess.run(install, check=True)
    assert IN_THE_MENU.is_file()
    assert link_command() == f'"{PROGRAM / "cavokew.exe"}" open -- "%1"'
    print("ok  it installs", flush=True)
    try_out([str(PROGRAM / "cavoke.exe")], THOROUGH)

    (outdated := PROGRAM / "_internal" / "outdated").touch()
    assert upgrade_during_a_game(install) != 0 and outdated.exists()
    print("ok  it changes nothing while a game is open", flush=True)
    kept = users_files()
    assert any(path.suffix == ".sqlite3" for path in kept)
    subprocess.run(install, check=True)
    assert not outdated.exists() and (PROGRAM / "cavoke.exe").is_file()
    print("ok  it upgrades", flush=True)

    # It starts a copy of itself, and ends at once.
    subprocess.run([PROGRAM / "uninstall.exe", "/S"], check=True)
    wait_for(lambda: not PROGRAM.exists(), "the program to be removed", 120)
    assert not IN_THE_MENU.exists() and link_command() is None
    assert users_files() == kept
    print("ok  it uninstalls, and leaves the user's games and settings")


if __name__ == "__main__":
    main(sys.argv[1])
