"""Makes a Wine prefix with Windows' Python and the project's pinned dependencies, once."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

ROOT = Path(__file__).parents[2]
PYTHON_VERSION = "3.11"
# Each Debian package, and a program or a file that it brings.
_PACKAGES = {
    "wine": "wine",
    "wine64": "wineserver",
    "binutils-mingw-w64-x86-64": "x86_64-w64-mingw32-ld",
    "fonts-wine": "/usr/share/wine/fonts/tahoma.ttf",
    "fonts-dejavu-core": "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "iproute2": "ip",
    "xvfb": "Xvfb",
    "openbox": "openbox",
}
# Wine needs one fixed address. Where Linux places the heap at random, it is sometimes in the way,
# and about one program in a thousand fails to start.
FIXED_ADDRESSES = ("setarch", "--addr-no-randomize")
_NO_MICROMAMBA = (
    "Windows' Python comes from conda-forge, which takes micromamba, and that is not on the PATH.\n"
    "Install it as https://mamba.readthedocs.io describes, and run this again."
)


def wine_settings(prefix):
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
        # No offers to download Mono and Gecko, no entries in Linux's menu, no dialog on a crash.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv=;mscms=n",
        "LANG": "C.UTF-8",
    }


def ready_prefix():
    """It is kept in the user's cache, under a name that changes with the pins and this file."""
    _install_packages()
    recipe = Path(__file__).read_bytes() + (ROOT / "requirements.txt").read_bytes()
    cache = platformdirs.user_cache_path("cavoke-wine", ensure_exists=True)
    prefix = cache / hashlib.sha256(recipe).hexdigest()[:12]
    with FileLock(cache / "lock"):
        if not (prefix / "finished").exists():
            print(f"Setting up Wine in {prefix}", file=sys.stderr, flush=True)
            shutil.rmtree(prefix, ignore_errors=True)
            _make(prefix)
            (prefix / "finished").touch()
    return prefix


def _install_packages():
    missing = [
        package
        for package, brings in _PACKAGES.items()
        if not (shutil.which(brings) or Path("/", brings).is_file())
    ]
    if not missing:
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit(f"Some programs are missing. On Debian, run:\n  sudo {' '.join(install)}")
    _run("apt-get", "update")
    _run(*install, DEBIAN_FRONTEND="noninteractive")


def _make(prefix):
    if not shutil.which("micromamba"):
        sys.exit(_NO_MICROMAMBA)
    scratch = prefix / "scratch"
    scratch.mkdir(parents=True)
    boot = "wineserver -p60 && wineboot --init && winecfg -v win10; wineserver -k; wineserver -w"
    offline = ["unshare", "--map-root-user", "--net", *FIXED_ADDRESSES]
    _run(*offline, "sh", "-c", boot, **wine_settings(prefix), DISPLAY="", WAYLAND_DISPLAY="")
    python, windows = prefix / "drive_c/Python", prefix / "drive_c/windows"
    _install_python(python, scratch)
    _add_libraries(windows / "system32", python / "Library/bin", scratch)
    # Qt's offscreen platform reads only this folder, which Wine leaves empty.
    for font in Path(_PACKAGES["fonts-dejavu-core"]).parent.glob("DejaVuSans*.ttf"):
        shutil.copy(font, windows / "Fonts")
    shutil.rmtree(scratch)


def _install_python(folder, scratch):
    _run(
        *("micromamba", "create", "--yes", "--root-prefix", scratch, "--prefix", folder),
        *("--platform", "win-64", "--override-channels", "--channel", "conda-forge"),
        *(f"python={PYTHON_VERSION}", "icu"),
        CONDA_OVERRIDE_WIN="10",
    )
    # What is the same on every system was put where Linux has it. To Wine, `lib` is `Lib`.
    for misplaced in ("lib", "bin"):
        shutil.rmtree(folder / misplaced, ignore_errors=True)
    # Pip would choose the dependencies by Linux's markers.
    _run(sys.executable, "-m", "pip", "install", "--target", scratch / "uv", "uv")
    _run(
        *(scratch / "uv/bin/uv", "pip", "install", "--no-cache", "--only-binary", ":all:"),
        *("--python", sys.executable, "--python-version", PYTHON_VERSION),
        *("--python-platform", "x86_64-pc-windows-msvc", "--target", folder / "Lib/site-packages"),
        *("--constraint", ROOT / "requirements.txt", "--requirement", ROOT / "pyproject.toml"),
        *("--extra", "dev", "--extra", "standalone", "pip"),
    )


def _add_libraries(system, from_conda, scratch):
    """Windows has these, and Wine 8 lacks them or some of their functions."""
    (scratch / "zero.s").write_text(".globl zero\nzero: xorl %eax, %eax\nret\n")
    _run("x86_64-w64-mingw32-as", scratch / "zero.s", "-o", scratch / "zero.o")

    def link(name, exports):
        definition, library = scratch / f"{name}.def", system / f"{name}.dll"
        lines = [f"{export} = {target}" for export, target in exports.items()]
        definition.write_text("\n".join([f"LIBRARY {name}", "EXPORTS", *lines, ""]))
        library.unlink(missing_ok=True)
        linker = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0"]
        _run(*linker, scratch / "zero.o", definition, "-o", library)

    # Rust's standard library draws its random numbers here.
    link("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})
    # Qt looks for the screen's colour profile, and can do without.
    profiles = "OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile"
    link("mscms", dict.fromkeys(profiles.split(), "zero"))
    # Qt converts text with ICU, whose functions have the version in their names except on Windows.
    for library in from_conda.glob("icu*.dll"):
        if re.fullmatch(r"icu(uc|dt)\d+", library.stem):
            shutil.copy(library, system)
        library.unlink()
    [icu] = system.glob("icuuc[0-9]*.dll")
    listing = _run("x86_64-w64-mingw32-objdump", "--private-headers", icu)
    functions = re.findall(r"\] ((ucnv_\w+)_\d+)$", listing, re.IGNORECASE | re.MULTILINE)
    link("icuuc", {plain: f"{icu.stem}.{versioned}" for versioned, plain in functions})


def _run(*command, **variables):
    done = subprocess.run(
        command, env=os.environ | variables, input="", capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nThis failed: {' '.join(map(str, command))}")
    return done.stdout
