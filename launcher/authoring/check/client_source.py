"""What can be told about a client by reading it, also in code that a trial would never reach."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from PySide6.QtCore import QUrl

from launcher.authoring.check.client import Client, ClientFile
from launcher.authoring.check.problem import CheckProblem, error, likely_meant, warning
from launcher.game_window.allowed_urls import ALLOWED_MODULES, AllowedUrls
from launcher.windowing.sound_files import MAX_SOUND_BYTES, is_wav

# fmt: off
CAVOKE_MEMBERS = (
    "state", "view", "seat", "players", "turn", "myTurn", "result", "settings",
    "legalMoves", "scores", "clocks", "teams", "preferences", "log",
    "sendMove", "getMoveFromQml", "playSound", "moveRefused", "receiveUpdate",
)
# fmt: on

_EFFECTS = "Import QtQuick.Effects, whose MultiEffect does shadows, blur and colour."
_CONTROLS = "Import QtQuick.Controls, with no version."
_SOUND = 'Play a WAV file with cavoke.playSound("sounds/move.wav").'
_STORAGE = "A game keeps nothing on the player's computer. Keep it in the rules' state."
_FROM_QT5 = {
    "QtGraphicalEffects": _EFFECTS,
    "Qt5Compat.GraphicalEffects": _EFFECTS,
    "QtQuick.Controls.Styles": "Give a control its own background and contentItem.",
    "QtQuick.Controls.Private": _CONTROLS,
    "QtQuick.Extras": "Use Dial, Tumbler and DelayButton from QtQuick.Controls.",
    "QtQuick.XmlListModel": "Keep the data as JSON, and use it as the model.",
    "Qt.labs.calendar": "Use MonthGrid from QtQuick.Controls.",
    "QtAudioEngine": _SOUND,
}
_INSTEAD = {
    "QtMultimedia": _SOUND,
    "QtQuick.Dialogs": "Use Dialog from QtQuick.Controls, or TableChooser from Cavoke.",
    "QtQuick.LocalStorage": _STORAGE,
    "Qt.labs.settings": _STORAGE,
    "QtCore": _STORAGE,
    "QtWebSockets": "Talk to the rules with cavoke.sendMove.",
}

_ENDINGS = "png|jpe?g|gif|webp|svg|wav|ttf|otf|qml|m?js|qsb"
# A whole file name in quotes that is not joined to more text. `use` is what surely opens it.
_NAMED_FILE = re.compile(
    r"""(?P<use>(?:\bsource\s*[:=]|playSound\(|resolvedUrl\(|\bimport|\bfrom)\s*)?"""
    rf"""(?P<joined>\+\s*)?(?P<quote>["'])(?P<path>[^"'\n%*]*[^"'\n%*/]\.(?:{_ENDINGS}))(?P=quote)""",
    re.IGNORECASE,
)


_PLAYED = re.compile(r"""playSound\(\s*(["'])([^"'\n]+\.\w+)\1\s*\)""")


def source_problems(client: Client) -> Iterator[CheckProblem]:
    for source in client.sources():
        yield from _import_problems(client, source)
        yield from _sound_problems(client, source)
        yield from _member_problems(source)
        for match in _NAMED_FILE.finditer(source.code):
            if not match["joined"] and (problem := _file_problem(client, source, match)):
                yield problem


def _import_problems(client: Client, source: ClientFile) -> Iterator[CheckProblem]:
    for line, module, version in source.module_imports():
        is_first_controls = module == "QtQuick.Controls" and (version or "").startswith("1")
        if fix := _CONTROLS if is_first_controls else _FROM_QT5.get(module):
            named = f"{module} {version}" if is_first_controls else module
            message = f"{named} belongs to Qt 5, and players have Qt 6."
            yield error("qt5-import", source.file, line, message, fix)
        elif folder := _own_module(client, module):
            path = posixpath.relpath(folder, posixpath.dirname(source.name) or ".")
            message = f"{module} is the game's own, and those are imported by their folder."
            yield error("forbidden-import", source.file, line, message, f'Write: import "{path}"')
        elif not _is_allowed(module):
            meant = likely_meant(module, ALLOWED_MODULES, 0.88)
            fix = _INSTEAD.get(module) or (
                f"Did you mean {meant}?" if meant else f"Use {', '.join(ALLOWED_MODULES)}."
            )
            message = f"Players do not have the module {module}."
            yield error("forbidden-import", source.file, line, message, fix)


def _own_module(client: Client, module: str) -> str | None:
    if _is_allowed(module):
        return None
    folders = sorted({posixpath.dirname(name) for name in client.files if name.endswith(".qml")})
    return next((f for f in folders if f"/{f}".endswith("/" + module.replace(".", "/"))), None)


def _sound_problems(client: Client, source: ClientFile) -> Iterator[CheckProblem]:
    most = MAX_SOUND_BYTES // 2**20
    for match in _PLAYED.finditer(source.code):
        content = client.files.get(posixpath.normpath(match[2]))
        if content is None:
            is_playable = match[2].lower().endswith(".wav")
        else:
            is_playable = is_wav(content) and len(content) <= MAX_SOUND_BYTES
        if not is_playable:
            message = f"“{match[2]}” is silent: playSound plays only WAV files of up to {most} MB."
            yield warning(
                "sound", source.file, source.line_of(match), message, "Convert it to WAV."
            )


def _is_allowed(module: str) -> bool:
    """Asks the guard that players have."""
    listing = QUrl(f"qrc:/qt-project.org/imports/{module.replace('.', '/')}/qmldir")
    return module == "Cavoke" or AllowedUrls(Path()).permits(listing)


def _member_problems(source: ClientFile) -> Iterator[CheckProblem]:
    for line, member in source.cavoke_members():
        if member.removesuffix("Changed") not in CAVOKE_MEMBERS:
            meant = likely_meant(member, CAVOKE_MEMBERS, 0.7)
            fix = f"Did you mean {meant}?" if meant else f"It has {', '.join(CAVOKE_MEMBERS)}."
            yield warning("typo", source.file, line, f"The cavoke object has no {member}.", fix)


def _file_problem(client: Client, source: ClientFile, match: re.Match[str]) -> CheckProblem | None:
    written, place = match["path"], (source.file, source.line_of(match))
    path = unquote(written).replace("\\\\", "/")
    if re.match(r"[A-Za-z]+:|/", path):
        if not match["use"] or path.startswith(("data:", "image:", "qrc:/qt-project.org")):
            return None
        fix = "Put the file in the client's folder, and give its path from there."
        return error("outside-file", *place, f"A game cannot open “{written}”.", fix)
    # Sounds are found from the top, and a script's paths from whichever file uses them.
    folders = [posixpath.dirname(source.name), ""]
    is_sure = bool(match["use"])
    if not is_sure or not source.name.endswith(".qml"):
        folders += sorted({posixpath.dirname(name) for name in client.files})
    meanings = [posixpath.normpath(posixpath.join(folder, path)) for folder in folders]
    if any(meaning in client.files for meaning in meanings):
        return None
    by_case = {name.casefold(): name for name in client.files}
    if found := next((by_case[m.casefold()] for m in meanings if m.casefold() in by_case), None):
        fix = "Spell both alike. This launcher forgives it, but Qt by itself on Linux does not."
        return warning("letter-case", *place, f"“{written}” is spelled {found}.", fix)
    if not is_sure and " " in path:
        return None
    meant = likely_meant(meanings[0], client.files)
    fix = f"Did you mean {meant}?" if meant else "Add it to the client's folder."
    message = f"The client has no file “{written}”."
    return (error if is_sure else warning)("missing-file", *place, message, fix)
