"""What can be checked of Windows' and macOS's sandboxes even where they do not enforce."""

import re
import subprocess
import sys

from launcher.sandbox import seatbelt
from tests.support.systems import not_under_wine, windows_only

on_windows = windows_only("Only Windows has job objects and integrity levels.")


def output_of(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_seatbelt_gets_paths_only_as_parameters_and_the_innermost_last(tmp_path):
    cache = tmp_path.resolve() / "cache) (allow default"
    text, paths = seatbelt.profile([cache / "game", cache.parent], [cache])
    rules = re.findall(r'\((\w+) file-read-data .*\(param "(\w+)"\)', text)
    assert [(verdict, paths[name]) for verdict, name in rules] == [
        ("allow", str(cache.parent)),
        ("deny", str(cache)),
        ("allow", str(cache / "game")),
    ]
    assert "allow default" not in text
    assert text.count("(") == text.count(")")


@on_windows
def test_rules_with_a_limit_on_memory_can_still_start_programs_and_write(tmp_path):
    code = f"""import subprocess
from launcher.sandbox import confine
print(confine.limit_memory(2**30), confine.is_possible(), subprocess.call("exit 7", shell=True))
print(open({str(tmp_path / "file")!r}, "w").write("yes"))"""
    assert output_of(code) == ["True", "False", "7", "3"]


@on_windows
@not_under_wine("Wine accepts a job object's limit on memory, and does not enforce it.")
def test_a_job_object_refuses_memory_past_its_limit():
    code = """from launcher.sandbox import confine
confine.limit_memory(200 << 20)
try:
    bytearray(400 << 20)
except MemoryError:
    print("refused")"""
    assert output_of(code) == ["refused"]
