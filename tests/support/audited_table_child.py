"""driven_table_child.py, able to run screen_audit.py on its window."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.support import driven_table_child as child
from tests.support.screen_audit import keyboard_faults, read_screen

child.do_read_screen = lambda: read_screen(child.window())
child.do_keyboard_faults = lambda: keyboard_faults(child.window(), lambda: child.do_press("Tab"))

sys.exit(child.run(*sys.argv[1:]))
