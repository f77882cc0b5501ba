"""The real screen and mouse, for a program that the test cannot look into. Needs Pillow."""

import ctypes
import os
import re
import subprocess
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.support.programs import program
from tests.support.systems import ON_WINDOWS
from tests.support.waiting import wait_for

_WM_SETTEXT, _WM_CLOSE, _WM_COMMAND, _OK = 0xC, 0x10, 0x111, 1
_LEFT_DOWN, _LEFT_UP, _WHEEL, _NOTCH = 0x2, 0x4, 0x800, 120


class _Windows:
    def __init__(self):
        self._user = ctypes.windll.user32
        # Or places and pictures would be scaled, each in its own way.
        self._user.SetProcessDPIAware()

    def find(self, title):
        window = self._user.FindWindowW(None, title)
        return window if self._user.IsWindowVisible(window) else None

    def box(self, window):
        corner, size = (ctypes.c_long * 2)(), (ctypes.c_long * 4)()
        self._user.ClientToScreen(window, corner)
        self._user.GetClientRect(window, size)
        return *corner, *size[2:]

    def point(self, x, y):
        self._user.SetCursorPos(x, y)

    def click(self, x, y):
        self.point(x, y)
        for event in (_LEFT_DOWN, _LEFT_UP):
            self._user.mouse_event(event, 0, 0, 0, None)

    def scroll(self, x, y, down):
        self.point(x, y)
        self._user.mouse_event(_WHEEL, 0, 0, 3 * (-_NOTCH if down else _NOTCH), None)

    def choose_file(self, dialog, path):
        """Keys would go to whichever window has the focus, which a new one gets only later."""
        fields = []

        @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_void_p)
        def note(child, _):
            self._user.GetClassNameW(child, kind := ctypes.create_unicode_buffer(16), 16)
            if kind.value == "Edit" and self._user.IsWindowVisible(child):
                fields.append(child)
            return True

        wait_for(lambda: self._user.EnumChildWindows(dialog, note, None) and fields, "its field")
        self._user.SendMessageW(fields[0], _WM_SETTEXT, None, str(path))
        self._user.PostMessageW(dialog, _WM_COMMAND, _OK, None)

    def close(self, window):
        self._user.PostMessageW(window, _WM_CLOSE, None, None)

    def grab(self, box):
        from PIL import ImageGrab

        return ImageGrab.grab(box)


class _X11:
    def __init__(self, display):
        self._display = display

    def _ask(self, *command):
        environment = os.environ | {"DISPLAY": self._display, "LC_ALL": "C.UTF-8"}
        words = [program(command[0]), *map(str, command[1:])]
        return subprocess.run(words, env=environment, capture_output=True, text=True).stdout

    def find(self, title):
        listed = (line.split(None, 3) for line in self._ask("wmctrl", "-l").splitlines())
        return next((each[0] for each in listed if each[3:] == [title]), None)

    def box(self, window):
        said = self._ask("xwininfo", "-id", window)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return tuple(int(re.search(rf"{name}: +(-?\d+)", said)[1]) for name in names)

    def point(self, x, y):
        self._ask("xdotool", "mousemove", x, y)

    def click(self, x, y):
        self._ask("xdotool", "mousemove", x, y, "click", 1)

    def scroll(self, x, y, down):
        self._ask("xdotool", "mousemove", x, y, "click", "--repeat", 3, 5 if down else 4)

    def close(self, window):
        self._ask("wmctrl", "-ic", window)

    def grab(self, box):
        from PIL import ImageGrab

        return ImageGrab.grab(box, xdisplay=self._display)


@dataclass
class Window:
    """Places are in the screen's pixels, from the corner of the window's content."""

    system: object
    handle: object

    @property
    def box(self):
        """The content's left, top, width and height on the screen."""
        return self.system.box(self.handle)

    def picture(self):
        # It is taken in loops that wait for a program, which needs the processor more.
        time.sleep(0.2)
        x, y, width, height = self.box
        return self.system.grab((x, y, x + width, y + height)).convert("RGB")

    def click(self, place):
        x, y, *_ = self.box
        self.system.click(x + place[0], y + place[1])
        # Whatever the pointer rests on changes colour.
        self.system.point(0, 0)

    def scroll(self, down):
        """Turns the wheel a little, over the right margin."""
        x, y, width, height = self.box
        self.system.scroll(x + width - 20, y + height // 2, down)

    def choose_file(self, path):
        """In Windows' dialog for opening one."""
        self.system.choose_file(self.handle, path)

    def close(self):
        self.system.close(self.handle)

    def patches(self, colour, least_height=22):
        """The middle of each patch of exactly this colour and a button's size or more, in rows."""
        picture = self.picture()
        runs = re.compile(b"(?:%s){3,}" % re.escape(bytes.fromhex(colour[1:])))
        boxes = []
        for run in runs.finditer(picture.tobytes()):
            y, left = divmod(run.start() // 3, picture.width)
            right = left + len(run[0]) // 3
            for box in reversed(boxes):
                if box[0] < right and left < box[2] and y - box[3] <= 1:
                    box[:] = min(box[0], left), box[1], max(box[2], right), y
                    break
            else:
                boxes.append([left, y, right, y])
        return [
            ((left + right) // 2, (top + foot) // 2)
            for left, top, right, foot in boxes
            if right - left > 45 and foot - top > least_height
        ]


class Desktop:
    def __init__(self, system, **environment):
        self._system = system
        # For a program that is to show here.
        self.environment = environment

    def find(self, title):
        handle = self._system.find(title)
        return handle and Window(self._system, handle)

    def picture(self):
        return self._system.grab(None)

    def window(self, title):
        return wait_for(lambda: self.find(title), f"the window “{title}”", 120)


def start_window_manager(start, **options):
    """Returns once it is ready: a window that opens while it starts may never be shown."""
    manager = start("openbox", "--startup", "echo ready", stdout=subprocess.PIPE, **options)
    assert b"ready\n" in manager.stdout, "The window manager has ended."
    return manager


@contextmanager
def real_desktop():
    """On Windows, the user's own. On Linux, a new X server with a window manager."""
    if ON_WINDOWS:
        yield Desktop(_Windows(), QT_QPA_PLATFORM="windows")
        return
    with ExitStack() as running:

        def start(name, *arguments, **options):
            process = subprocess.Popen(
                [program(name), *arguments], stderr=subprocess.DEVNULL, **options
            )
            running.enter_context(process)
            running.callback(process.terminate)
            return process

        screen = ["-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
        server = start("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE)
        display = f":{int(server.stdout.readline())}"
        start_window_manager(start, env=os.environ | {"DISPLAY": display})
        yield Desktop(_X11(display), QT_QPA_PLATFORM="xcb", DISPLAY=display)
