# PyInstaller's recipe for all three systems. build.py runs it.
# It makes a folder: one file would unpack itself again for every game window and rules worker.

import shutil
import sys
from importlib.metadata import files
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parent.parent
sys.path[:0] = [str(HERE), str(ROOT)]

import trimming
from hatchling.builders.wheel import WheelBuilder
from icons import write_icons
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from launcher import __version__
from launcher.sandbox import webassembly
from launcher.system.folders import RESOURCES

ICONS = Path(workpath).parent / "icons"
write_icons(ICONS)
RUNTIME = Path(workpath) / webassembly.SHIPPED_RUNTIME.name
webassembly.make_runtime()
shutil.copyfile(webassembly.runtime_file(), RUNTIME)


def shipped(*places):
    """The wheel's files that are in these places there."""
    for file in WheelBuilder(str(ROOT)).recurse_included_files():
        packed = Path(file.distribution_path)
        if any(packed.is_relative_to(Path("launcher", place)) for place in places):
            yield file.path, str(packed.parent)


analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hookspath=[str(HERE / "hooks")],
    # These load their libraries with ctypes.
    binaries=[
        library
        for package in ("iroh", "wasmtime")
        for library in collect_dynamic_libs(package, search_patterns=["*.dll", "*.dylib", "*.so"])
    ],
    datas=[
        *shipped("resources", "game_packages"),
        # The typeface, with its licence.
        *collect_data_files("font_lato"),
        # Alembic reads its scripts as files, and `cavoke pack` copies the authors' API.
        *shipped("server/store/migrations", "rules/api.py", "rules/endings.py"),
        (RUNTIME, Path("launcher", webassembly.SHIPPED_RUNTIME.parent.relative_to(RESOURCES.parent))),
    ],
    hiddenimports=[
        *trimming.modules_in(ROOT / "launcher"),
        *trimming.standard_library(),
        # These import their parts by name.
        *collect_submodules("websockets"),
        *collect_submodules("zeroconf"),
        *("psycopg_binary.pq", "psycopg_binary._psycopg"),
        *(file.name.split(".")[0] for file in files("openskill") if "__mypyc." in file.name),
        "font_lato",
        "alembic.op",
        "alembic.context",
    ],
    excludes=[
        *trimming.UNUSED_STANDARD_LIBRARY,
        # It only makes the runtime.
        "componentize_py",
        # Development tools, which our dependencies import if they find them.
        *("mypy", "pytest", "_pytest", "hypothesis", "setuptools", "pkg_resources", "PIL"),
        *("numpy", "IPython", "flask", "werkzeug", "trio", "httpx", "yaml"),
    ],
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(trimming.CARRIED_SYSTEM_LIBRARIES)

# These hooks would load Qt and more into every process, the rules' and the terminal's included.
# PySide finds its own files, but for the split layout of a macOS app.
skipped = {"pyi_rth_multiprocessing", "pyi_rth_pyside6" if sys.platform != "darwin" else ""}
scripts = [script for script in analysis.scripts if script[0] not in skipped]
modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        modules,
        scripts,
        # The build reads no PYTHONUTF8, by which our children are otherwise told this.
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=str(ICONS / "cavoke.ico") if sys.platform == "win32" else None,
    )


programs = [program("cavoke", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("cavokew", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="cavoke", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Cavoke.app",
        icon=str(ICONS / "cavoke.icns"),
        bundle_identifier="cavoke.launcher",
        version=__version__,
        info_plist={
            "CFBundleURLTypes": [
                {"CFBundleURLName": "Cavoke invite", "CFBundleURLSchemes": ["cavoke"]}
            ],
            "LSApplicationCategoryType": "public.app-category.board-games",
            # As PySide's wheels ask.
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "To find and host games on your network.",
            "NSBonjourServices": ["_cavoke._tcp", "_cavoke._udp"],
        },
    )
