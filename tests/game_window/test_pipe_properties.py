"""Whatever a confined process writes is understood or refused, and never anything else."""

import asyncio
import dataclasses
import json
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st
from msgspec import json as typed_json
from msgspec import structs
from pydantic import TypeAdapter

from launcher.protocol import covers, studio
from launcher.protocol import window as messages
from launcher.protocol.lines import encode
from launcher.rules.api import IllegalMove
from launcher.rules.logic import LogicFailed
from launcher.rules.python.logics import WorkerLogic
from launcher.rules.result import RulesResult
from launcher.rules.workers import wire
from launcher.rules.workers.process import Worker

DECODERS = {
    **dict.fromkeys(get_args(studio.Request), studio.decode_request),
    **dict.fromkeys(get_args(messages.FromWindow), messages.decode_from_window),
    covers.Pixels: covers.decode_pixels,
}
adapter = cache(TypeAdapter)
any_text = st.text(st.characters(exclude_categories=()), max_size=8) | st.just("\ud83d")
scalars = st.none() | st.booleans() | st.integers() | st.floats() | any_text
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(any_text, scalars, max_size=2)


def typical(part):
    return values if "Any" in str(part.type) else st.from_type(part.type)


def shaped_like(kind, **fixed):
    """The right names, each holding a value of the right type or of any."""
    fields = dataclasses.fields if dataclasses.is_dataclass(kind) else structs.fields
    parts = {part.name: typical(part) | values for part in fields(kind)}
    return st.fixed_dictionaries(parts).map(lambda found: json.dumps(found | fixed).encode())


@given(st.data())
def test_a_line_from_a_window_is_a_sound_message_or_a_value_error(data):
    for kind in data.draw(st.lists(st.sampled_from(list(DECODERS)), min_size=4, max_size=4)):
        line = data.draw(shaped_like(kind, type=kind.__name__))
        cut, junk = data.draw(st.integers(0, len(line))), data.draw(st.binary(max_size=3))
        for each in (line, line[:cut] + junk + line[cut + 1 :], junk):
            try:
                message = DECODERS[kind](each)
            except ValueError:
                continue
            text = json.dumps(asdict(message), ensure_ascii=False, allow_nan=False).encode()
            assert adapter(type(message)).validate_json(text, strict=True) == message
            assert DECODERS[kind](encode(message)) == message


@given(st.text(), st.integers(-1, 99))
def test_any_move_crosses_the_pipe_on_one_line(move, seat):
    line = encode(messages.PlayMove(move, seat))
    assert line.index(b"\n") == len(line) - 1
    assert messages.decode_from_window(line) == messages.PlayMove(move, seat)


@given(st.lists(st.lists(st.sampled_from([b"\n", b"\r", b"=1", b"\xff"])).map(b"".join)))
def test_a_workers_lines_are_the_same_however_they_are_cut(chunks):
    async def lines_heard():
        heard = []
        worker = Worker()
        worker.on_line = lambda _, line: heard.append(line)
        for chunk in chunks:
            worker.pipe_data_received(1, chunk)
        return heard

    assert asyncio.run(lines_heard()) == b"".join(chunks).split(b"\n")[:-1]


@given(
    st.sampled_from([b"!", b"?", b"x", b"", b"+"]),
    st.binary() | (values | st.tuples(any_text, any_text)).map(lambda v: json.dumps(v).encode()),
)
def test_any_error_line_of_a_worker_is_an_error_that_can_be_shown(mark, rest):
    refusal, failure = (wire.error_from(mark + rest, method) for method in ("move", "tick"))
    assert isinstance(refusal, IllegalMove | LogicFailed) and isinstance(failure, LogicFailed)
    assert len(str(refusal).encode().decode()) <= 500


@given(shaped_like(RulesResult) | st.binary())
def test_any_answer_of_a_worker_is_a_sound_reply_or_a_failure(answer):
    class OneAnswer:
        async def ask(self, *call):
            return answer

    with suppress(LogicFailed):
        reply = asyncio.run(WorkerLogic(OneAnswer(), None, ()).tick("", [0], 0))
        text = json.dumps(structs.asdict(reply), ensure_ascii=False, allow_nan=False).encode()
        assert typed_json.decode(text, type=RulesResult) == reply
