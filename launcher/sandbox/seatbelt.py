"""macOS: a Seatbelt profile for a game's window. It binds every thread, and cannot be lifted."""

import ctypes
import os
from pathlib import Path

from launcher.sandbox.environment import private_paths

# What is not allowed here is refused: writing, the network, new processes, Apple events and
# opening applications. Of the rules that match, the last one decides.
_PROFILE = r"""
(version 1)
(deny default)
(allow signal process-info* (target self))
(allow sysctl-read user-preference-read file-read-metadata file-map-executable)
(allow ipc-posix-shm iokit-open iokit-get-properties)

; Each input method has services of its own, so those that a window needs cannot be listed.
(allow mach-lookup mach-register)
(deny mach-lookup
    (global-name "com.apple.SecurityServer" "com.apple.securityd.xpc")
    (global-name "com.apple.nsurlsessiond" "com.apple.dnssd.service")
    (global-name "com.apple.coreservices.appleevents" "com.apple.lsd.open"))

(allow file-read*
    (subpath "/System/Library" "/System/Cryptexes" "/System/Volumes/Preboot/Cryptexes")
    (subpath "/Library/Apple" "/Library/GPUBundles" "/Library/ColorSync" "/private/var/db/CVMS")
    (subpath "/Library/Input Methods" "/Library/Keyboard Layouts")
    (regex #"/Library/Preferences/(ByHost/)?\.GlobalPreferences[^/]*$")
    (literal "/dev/random" "/dev/urandom")
    ; The font server hands these out.
    (extension "com.apple.app-sandbox.read"))

; Metal compiles shaders in a helper, to which it passes on the right to use its cache.
(allow file-read* file-write* file-issue-extension
    (regex #"^/private/var/folders/[^/]+/[^/]+/C/([^/]+/)?com\.apple\.(metal|gpuarchiver)"))
(allow file-read* file-write-data (literal "/dev/null"))
"""


def enter(readable: list[Path]) -> None:
    text, parameters = profile(readable, private_paths())
    words = [os.fsencode(word) for pair in parameters.items() for word in pair]
    error = ctypes.c_char_p()
    if ctypes.CDLL("/usr/lib/libSystem.B.dylib").sandbox_init_with_parameters(
        text.encode(),
        ctypes.c_uint64(0),
        (ctypes.c_char_p * (len(words) + 1))(*words),
        ctypes.byref(error),
    ):
        raise OSError(f"macOS refused the Seatbelt profile: {os.fsdecode(error.value or b'')}")


def profile(readable: list[Path], private: list[Path]) -> tuple[str, dict[str, str]]:
    """Its text and its parameters. Paths are parameters, so that none can be read as a rule."""
    verdicts = [(path.resolve(), "allow") for path in readable]
    verdicts += [(path.resolve(), "deny") for path in private]
    # The innermost folder decides: a game lies in the cache, which may lie in a readable folder.
    verdicts.sort(key=lambda each: len(each[0].parts))
    rules = [
        f'({verdict} file-read-data file-read-xattr (subpath (param "PATH{number}")))'
        for number, (_, verdict) in enumerate(verdicts)
    ]
    parameters = {f"PATH{number}": str(path) for number, (path, _) in enumerate(verdicts)}
    return _PROFILE + "\n".join(rules), parameters
