"""A visit from its first screen to the last words, which say how to come back."""

import asyncio
import logging
import os
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

from rich.text import Text

from launcher.client.errors import ClientError
from launcher.system.children import shell_words
from launcher.system.text import printable
from launcher.terminal.dialogue import Dialogue
from launcher.terminal.letters import legible
from launcher.terminal.plain import Plain, position, write
from launcher.terminal.visit import Visit


def play(visit: Visit, way_back: list[str], greeting: str = "") -> None:
    """`way_back` is the command that resumes. Raises `ClientError` if the server ends the visit."""
    if not (sys.stdin and sys.stdout):
        raise ClientError("There is no terminal or pipe to play through.")
    # Left alone, the client's warnings would be written across the screen.
    logging.getLogger().addHandler(logging.NullHandler())
    dialogue = Dialogue(visit, greeting)
    can_redraw = os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
    full_screen = can_redraw and sys.stdin.isatty() and sys.stdout.isatty()
    with suppress(KeyboardInterrupt):
        asyncio.run(_stay(dialogue, full_screen))
    if dialogue.has_left_room:
        return
    if visit.gone:
        raise ClientError(visit.gone)
    if full_screen and visit.is_current and visit.model and visit.model.is_finished:
        write(position(visit))
    if words := _parting(visit):
        # The command is not wrapped, so that it can be copied.
        write(Text(f"\n{words}"))
        print(f"  {legible(printable(_as_typed(*way_back)))}")


def _as_typed(program: str, *arguments: str) -> str:
    """With the program's path, where its name alone would find none or another."""
    started, found = Path(sys.argv[0]), shutil.which(program)
    if started.stem == program and started.is_file() and not (found and started.samefile(found)):
        program = sys.argv[0]
    return shell_words(program, *arguments)


async def _stay(dialogue: Dialogue, full_screen: bool) -> None:
    visit, loop = dialogue.visit, asyncio.get_running_loop()
    # Ended on the spot, the program would leave the terminal in raw mode.
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(dialogue.stop))
    if full_screen:
        from launcher.terminal.screen import Screen

        face = [Screen(dialogue).run()]
    else:
        face = Plain(dialogue).duties()
    ending = visit.until(lambda: dialogue.is_over or visit.gone)
    tasks = [asyncio.create_task(each) for each in (*visit.duties(), *face, ending)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # The terminal has hung up.
    with suppress(EOFError):
        for task in done:
            task.result()


def _parting(visit: Visit) -> str:
    model = visit.model
    if model is None and visit.room:
        return "To come back to the room:"
    if model and model.is_awaited:
        return "The others are waiting, so come back soon to keep your seat:"
    if model and visit.update and not model.show().panel.can_resign:
        return ""
    return "The game is saved. To go on with it:"
