"""Getting pure-Python wheels with pip, and the files that are in one. None of their code runs."""

import re
import shutil
import subprocess
import sys
import tempfile
from email.parser import BytesParser
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from launcher.packages.errors import PackageError
from launcher.packages.files import NATIVE_MARKS, Files, explained, unzip
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.system.children import NO_CONSOLE_WINDOW

# Those that may run the rules, the oldest first.
_PYTHONS = ("3.11", "3.12", "3.13", "3.14")
_ONLY_PURE = ("--only-binary=:all:", "--platform=any", "--implementation=py", "--abi=none")
_MOST_SECONDS = 300
# Whatever its options, pip would build a dependency that a wheel names by its URL.
_PIP = """
import runpy, sys
def refuse_programs(event, arguments):
    if event == "subprocess.Popen":
        raise PermissionError("Cavoke runs no build script")
sys.addaudithook(refuse_programs)
runpy.run_module("pip", run_name="__main__", alter_sys=True)
"""
_NATIVE_ENDINGS = (".so", ".pyd", ".dll", ".dylib")
_INSTEAD = "Rules run on every system, so they can use only dependencies that are pure Python."


def resolve(pins: list[str]) -> Files:
    """By file name, the wheels of these dependencies and of all that they need."""
    wanted = list(pins)
    while True:
        wheels = download(wanted)
        # Pip sees only what the Python that runs it needs.
        if not (more := _needed_by_other_pythons(wheels) - set(wanted)):
            return wheels
        wanted += sorted(more)


def download(requirements: list[str], *options: str) -> Files:
    with tempfile.TemporaryDirectory(prefix="cavoke-pip-", ignore_cleanup_errors=True) as scratch:
        command = [_python(), "-c", _PIP, "download", "--dest=wheels", "--log=log", *_ONLY_PURE]
        command += [f"--python-version={_PYTHONS[0]}", "--retries=1", "--no-input", *options]
        try:
            with explained("Cannot run pip"):
                pip = subprocess.run(
                    [*command, "--disable-pip-version-check", "--", *requirements],
                    cwd=scratch,
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    timeout=_MOST_SECONDS,
                    creationflags=NO_CONSOLE_WINDOW,
                )
        except subprocess.TimeoutExpired:
            raise PackageError(
                f"pip took over {_MOST_SECONDS} s to get the dependencies."
            ) from None
        if pip.returncode:
            log = Path(scratch, "log")
            logged = log.read_bytes() if log.exists() else b""
            raise _refusal(pip.stderr.decode(errors="replace"), logged.decode(errors="replace"))
        return {wheel.name: wheel.read_bytes() for wheel in Path(scratch, "wheels").glob("*.whl")}


def files_in(wheel: str, content: bytes) -> Files:
    """As they lie on the import path, with the metadata and its licences, and without scripts."""
    files = {}
    for name, data in unzip(content, wheel, MAX_PACKAGE_BYTES).items():
        name = re.sub(r"^[^/]+\.data/(purelib|platlib)/", "", name)
        if name.partition("/")[0].endswith(".data"):
            continue
        if name.lower().endswith(_NATIVE_ENDINGS) or data.startswith(NATIVE_MARKS):
            raise PackageError(f"{wheel.partition('-')[0]} has native code, in {name}. {_INSTEAD}")
        files[name] = data
    return files


def _python() -> str:
    if not getattr(sys, "frozen", False):
        return sys.executable
    # A standalone build has no pip. On Windows, python3 may only open the store.
    if found := shutil.which("py") or shutil.which("python3") or shutil.which("python"):
        return found
    raise PackageError(
        "Getting a game's dependencies needs Python with pip. Install it on the PATH."
    )


def _needed_by_other_pythons(wheels: Files) -> set[str]:
    present = {canonicalize_name(wheel.partition("-")[0]) for wheel in wheels}
    needed = set()
    for wheel, content in wheels.items():
        for each in _requirements_of(files_in(wheel, content)):
            is_needed = each.marker and any(
                each.marker.evaluate({"python_version": python, "python_full_version": python})
                for python in _PYTHONS
            )
            if is_needed and canonicalize_name(each.name) not in present:
                each.marker = None
                needed.add(str(each))
    return needed


def _requirements_of(files: Files) -> list[Requirement]:
    name = next((name for name in files if re.fullmatch(r"[^/]+\.dist-info/METADATA", name)), "")
    try:
        listed = BytesParser().parsebytes(files.get(name, b"")).get_all("Requires-Dist", [])
        return [Requirement(str(line)) for line in listed]
    except InvalidRequirement as error:
        raise PackageError(f"{name} cannot be read: {error}") from None


def _refusal(said: str, log: str) -> PackageError:
    if "Cavoke runs no build script" in said and (built := re.findall(r"Processing (.+)", log)):
        return PackageError(f"{built[-1]} would have to be built. Only wheels can be used.")
    missing = re.search(
        r"satisfies the requirement (([\w.-]+)\S*)(?:.*? \(from (?!versions)([\w.-]+))?", said
    )
    if not missing or "Retrying" in said:
        cause = re.findall(r"^(?:ERROR|WARNING): (.+)", said, re.MULTILINE) or said.splitlines()
        return PackageError(f"pip could not get the dependencies. {''.join(cause[:1]):.400}")
    dependency = missing[1] + (f", which {missing[3]} needs," if missing[3] else "")
    stem = re.sub(r"[-_.]+", "[-_.]+", missing[2])
    version = re.escape(missing[1].partition("==")[2]) or r"\d"
    if re.search(rf"wheel's tags.*/{stem}-{version}[^/\s]*\.whl", log, re.IGNORECASE):
        return PackageError(f"{dependency} has native code. {_INSTEAD}")
    return PackageError(
        f"{dependency} was not found as a wheel for Python {_PYTHONS[0]}. "
        "Check its name and version. One that is published only as source cannot be used."
    )
