import subprocess
import sys

import psutil
import pytest

from launcher.sandbox.watch import kill_tree, memory_in_use
from tests.support.confinement import has_ended
from tests.support.systems import ON_LINUX
from tests.support.waiting import wait_for

STARTS_A_CHILD = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]])"


def start_family(child_code):
    code = f"import os, time\n{child_code}\nprint(os.getpid(), flush=True); time.sleep(60)"
    parent = subprocess.Popen([sys.executable, "-c", STARTS_A_CHILD, code], stdout=subprocess.PIPE)
    return parent, psutil.Process(int(parent.stdout.readline()))


def test_a_tree_is_weighed_and_killed_whole():
    parent, child = start_family("held = b'x' * (60 << 20)")
    with parent:
        weight = memory_in_use(parent.pid)
        kill_tree(parent.pid)
    wait_for(lambda: has_ended(child), "the child to end")
    assert weight > 60 << 20
    assert memory_in_use(parent.pid) == memory_in_use(0) == 0


@pytest.mark.parametrize("system", ["linux", "darwin"] if ON_LINUX else [sys.platform])
def test_a_child_follows_its_killed_parent(system):
    parent, child = start_family(
        f"import psutil, sys; sys.platform = {system!r}\n"
        "from launcher.sandbox.lifetime import die_with_parent; die_with_parent(os.getppid())"
    )
    with parent:
        parent.kill()
    assert wait_for(lambda: has_ended(child), "the child to end")
