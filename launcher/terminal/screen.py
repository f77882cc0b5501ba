"""The whole terminal as one screen, which redraws around what is being typed."""

from itertools import chain

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import HSplit, Layout, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.processors import BeforeInput
from rich.text import Text

from launcher.terminal import commands, pages
from launcher.terminal.dialogue import Dialogue
from launcher.terminal.game_page import flowed
from launcher.terminal.layout import Line, lines_of, one_line
from launcher.terminal.room_page import chat_line

_MOST_HINTS = 30


class Screen:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._state = dialogue.state
        self._scrolled = 0
        self._body_height = 1
        self._was_our_turn = True
        self._reading: tuple[object, list[Line]] = None, []
        # What Tab is going through.
        self._offered: list[str] = []
        self._typing = Buffer(accept_handler=self._enter, multiline=False)
        prompt = Window(BufferControl(self._typing, [BeforeInput("> ", "bold")]), height=1)
        hints = Window(FormattedTextControl(self._hints), height=1)
        above = Window(FormattedTextControl(self._above_prompt))
        self._app: Application[None] = Application(
            Layout(HSplit([above, prompt, hints]), prompt),
            key_bindings=self._keys(),
            full_screen=True,
            min_redraw_interval=0.03,
            # For the clocks. Only what has changed is sent.
            refresh_interval=0.5,
        )

    async def run(self) -> None:
        self._state.on_change = self._changed
        await self._app.run_async(set_exception_handler=False)

    def _changed(self) -> None:
        model = self._state.model
        is_our_turn = model is not None and model.is_our_turn
        if model and model.is_awaited and is_our_turn and not self._was_our_turn:
            self._app.output.bell()
        self._was_our_turn = is_our_turn
        self._app.invalidate()

    def _enter(self, typing: Buffer) -> bool:
        self._scrolled, self._offered = 0, []
        self._app.create_background_task(self._dialogue.enter(typing.text))
        return False

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("c-c")
        @keys.add("<sigint>")
        @keys.add("c-d")
        def stop(event: KeyPressEvent) -> None:
            self._dialogue.stop()

        # Not the library's completer, which runs later: an Enter right behind would overtake it.
        @keys.add("tab")
        @keys.add("s-tab")
        def complete(event: KeyPressEvent) -> None:
            typed, step = self._typing.text, -1 if event.key_sequence[0].key == "s-tab" else 1
            if typed in self._offered:
                typed = self._offered[(self._offered.index(typed) + step) % len(self._offered)]
            else:
                self._offered = self._dialogue.completions(typed)
                typed = self._offered[0] if self._offered else typed
            self._typing.document = Document(typed)

        @keys.add("pageup")
        @keys.add("pagedown")
        def scroll(event: KeyPressEvent) -> None:
            step = max(self._body_height - 1, 1)
            self._scrolled += step if event.key_sequence[0].key == "pagedown" else -step

        @keys.add("escape")
        def close_page(event: KeyPressEvent) -> None:
            self._dialogue.page, self._scrolled = "", 0

        return keys

    def _above_prompt(self) -> StyleAndTextTuples:
        rows, width = self._app.output.get_size()
        sight = pages.sight(self._state, width, seat_lines=2 if rows >= 20 else 1)
        title = Text(f" {sight.title}", "bold reverse")
        title.truncate(width, overflow="ellipsis", pad=True)
        head = lines_of(title, width) + [[]] * (rows >= 20)
        status = lines_of(sight.seats, width) + lines_of(sight.headline, width)[:2]
        status += lines_of(sight.offer, width)[:3]
        status += lines_of(Text(one_line(self._state.link_problem), "bold yellow"), width)[:1]
        status += lines_of(Text(one_line(self._dialogue.refusal), "red"), width)[:4]
        status += lines_of(Text(self._dialogue.news, "cyan"), width)[:2]
        body = self._reading_page(width) if self._dialogue.page else lines_of(sight.body, width)
        room = rows - 3 - len(head) - len(status)
        chat = self._chat(width, max(room - len(body) - 1, min(2, room // 4)))
        spare = 0 if self._dialogue.page else room - len(body) - len(chat) - 1
        moves = [line for each in sight.last_moves for line in lines_of(each, width)]
        chat = (moves[-spare:] if spare > 0 else []) + chat
        self._body_height = max(room - len(chat), 1)
        rule = lines_of(Text("─" * width, "dim"), width)
        lines = [*head, *self._window_on(body, width), *chat, *rule, *status][-max(rows - 2, 1) :]
        return [*chain(*([*line, ("", "\n")] for line in lines[:-1]), lines[-1])]

    def _reading_page(self, width: int) -> list[Line]:
        """Kept, since laying out the rules costs too much to do for every key."""
        state = self._state
        source = state.game if self._dialogue.page == "rules" else (state.view, state.session)
        if self._dialogue.page in ("log", "phones"):
            return lines_of(pages.reading_page(self._dialogue, width), width)
        if self._reading[0] != (key := (self._dialogue.page, width, source)):
            self._reading = key, lines_of(pages.reading_page(self._dialogue, width), width)
        return self._reading[1]

    def _window_on(self, body: list[Line], width: int) -> list[Line]:
        height = self._body_height
        if len(body) <= height:
            return body + [[]] * (height - len(body))
        self._scrolled = max(0, min(self._scrolled, len(body) - height + 1))
        shown = body[self._scrolled : self._scrolled + height - 1]
        below = len(body) - self._scrolled - len(shown)
        more = f"PgDn: {below} more lines" if below else "PgUp: back up"
        return shown + lines_of(Text(more, "cyan"), width)[:1]

    def _chat(self, width: int, most_lines: int) -> list[Line]:
        if self._state.room is None or most_lines < 1:
            return []
        said = self._state.room.chat[-most_lines:]
        return [line for each in said for line in lines_of(chat_line(each), width)][-most_lines:]

    def _hints(self) -> StyleAndTextTuples:
        typed = self._typing.text
        if typed in self._offered:
            shown = self._offered[self._offered.index(typed) :]
        elif typed and (fitting := self._dialogue.completions(typed)):
            shown = [f"Tab: {fitting[0]}", *fitting[1:]]
        elif self._dialogue.page:
            shown = ["Enter: back"]
        else:
            shown = ["Tab: moves"] * bool(self._state.legal_moves)
            shown += [command.name for command in commands.on_offer(self._state)]
        width = self._app.output.get_size().columns
        pieces = [Text(hint, "dim") for hint in shown[:_MOST_HINTS]]
        return [*chain(*lines_of(flowed(pieces, width)[0], width)[:1])]
