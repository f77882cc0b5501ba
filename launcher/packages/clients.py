"""The part of a game that players download: `app.qml` and the files beside it."""

from pathlib import Path, PurePosixPath

from launcher.packages import layout
from launcher.packages.errors import PackageError
from launcher.packages.files import (
    NATIVE_MARKS,
    Files,
    explained,
    inside,
    read_files,
    shallowest_folders,
    unzip,
    write_folder,
)
from launcher.packages.layout import APP, CLIENT_FOLDER, CLIENT_ZIP
from launcher.packages.limits import MAX_CLIENT_BYTES, MAX_PACKAGE_BYTES
from launcher.packages.repair.mixed_layout import client_among_rules
from launcher.packages.repair.qml_spelling import with_spelling_mended
from launcher.packages.zips import refuse_excess, write_zip

# Qt follows a Windows shortcut as it lists a folder, even to another computer.
_LEFT_OUT = (".py", ".lnk")


def unpack_client(path: Path, into: Path) -> Path:
    """Unpack the client of a package, or a bare client zip or folder, somewhere under `into`."""
    files = read_files(path, MAX_PACKAGE_BYTES)
    if is_package(files):
        files = unzip(client_zip_of(layout.package_files(files)), CLIENT_ZIP, MAX_CLIENT_BYTES)
    elif CLIENT_ZIP in files and not _app_folders(files):
        files = unzip(files[CLIENT_ZIP], CLIENT_ZIP, MAX_CLIENT_BYTES)
    client = checked_client(files)
    folder, count = into / "client", 1
    with explained(f"Cannot write {into}"):
        while folder.exists():
            count += 1
            folder = into / f"client-{count}"
    write_folder(folder, client)
    return folder


def client_zip_of(package: Files) -> bytes:
    """What a server sends to players."""
    folder = inside(package, CLIENT_FOLDER)
    has_source = bool(_app_folders(folder))
    if uses_client_zip(package):
        checked_client(unzip(package[CLIENT_ZIP], CLIENT_ZIP, MAX_CLIENT_BYTES))
        return package[CLIENT_ZIP]
    if not has_source and APP not in package:
        advice = layout.near_miss(package, APP) or f"Add {CLIENT_FOLDER}{APP} or {CLIENT_ZIP}."
        raise PackageError(f"The game has no client. {advice}")
    client = checked_client(folder if has_source else client_among_rules(package))
    packed = write_zip({CLIENT_FOLDER + name: data for name, data in client.items()})
    refuse_excess("The client", len(client), len(packed), MAX_CLIENT_BYTES)
    return packed


def uses_client_zip(package: Files) -> bool:
    """In our layout a zip beside the source is a leftover; in the original's it is the client."""
    has_source = _app_folders(inside(package, CLIENT_FOLDER))
    return CLIENT_ZIP in package and not (has_source and layout.PYTHON_RULES in package)


def checked_client(files: Files) -> Files:
    """The files from the folder of `app.qml` down, once they are known to hold no native code."""
    folders = _app_folders(files)
    if not folders:
        raise PackageError(f"The game's client has no {APP}.")
    if len(folders) > 1 and CLIENT_FOLDER not in folders:
        raise PackageError(f"The client has an {APP} in each of {', '.join(folders)}. Keep one.")
    client = {
        APP if name.lower() == APP else name: data
        for name, data in inside(files, CLIENT_FOLDER if len(folders) > 1 else folders[0]).items()
        if not name.lower().endswith(_LEFT_OUT) and not _is_native(data)
    }
    refuse_excess("The client", len(client), sum(map(len, client.values())), MAX_CLIENT_BYTES)
    for name, content in client.items():
        if PurePosixPath(name).name.casefold() == "qmldir":
            _refuse_plugins(name, content)
    return with_spelling_mended(client)


def _is_native(content: bytes) -> bool:
    """A client can run no program, so one is of use only as a plugin that got past the guards."""
    if content.startswith(b"MZ"):
        return content.startswith(b"PE\0\0", int.from_bytes(content[0x3C:0x40], "little"))
    return content.startswith(NATIVE_MARKS)


def _refuse_plugins(name: str, content: bytes) -> None:
    for number, line in enumerate(content.decode(errors="replace").split("\n"), 1):
        words = line.replace("\ufeff", " ").replace("\0", " ").replace("#", " # ").split()
        # A lone carriage return may or may not end a comment, so such a line is searched whole.
        if "#" in words and "\r" not in line.rstrip():
            words = words[: words.index("#")]
        if "plugin" in words:
            raise PackageError(f"{name}, line {number}: a game may not load a native plugin.")


def is_package(files: Files) -> bool:
    """A client may have a config.json of its own, but then it has no rules beside it."""
    configs, apps = shallowest_folders(files, layout.is_config), _app_folders(files)
    if not configs or not apps:
        return bool(configs)
    if configs[0] == apps[0]:
        return any(apps[0] + name in files for name in (layout.PYTHON_RULES, *layout.PROGRAMS))
    return apps[0].startswith(configs[0])


def _app_folders(files: Files) -> list[str]:
    return shallowest_folders(files, lambda name: name == APP)
