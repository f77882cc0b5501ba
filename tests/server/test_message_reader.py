"""However frames are cut up on their way, the same messages come out."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from launcher.server.web.frames import MessageReader

MOST_BYTES = 70_000


def opened(most_bytes=MOST_BYTES):
    protocol = ServerProtocol(max_size=most_bytes)
    reader = MessageReader(protocol, most_bytes)
    (request,) = reader.feed(ClientProtocol(parse_uri("ws://127.0.0.1/")).connect().serialize())
    protocol.send_response(protocol.accept(request))
    return reader, protocol


def frame(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


payloads = st.sampled_from([0, 1, 2, 125, 126, 127, 2**16 - 1, 2**16]).map(bytes) | st.binary()


@st.composite
def sendings(draw):
    """A message, and the frames that carry it."""
    kind = draw(st.sampled_from([Opcode.TEXT, Opcode.TEXT, Opcode.BINARY]))
    first = draw(payloads)
    if draw(st.booleans()):
        return first, [frame(first, kind)]
    rest = draw(st.binary())
    frames = [frame(first, kind, fin=False), frame(b"", Opcode.PING), frame(rest, Opcode.CONT)]
    return first + rest, frames


@given(st.lists(sendings(), max_size=6), st.data())
def test_messages_come_out_as_they_went_in(sent, data):
    reader, _ = opened()
    heard = []
    for each in (each for _, frames in sent for each in frames):
        cuts = data.draw(st.lists(st.integers(1, len(each) - 1), max_size=2))
        for start, end in pairwise(sorted({0, *cuts, len(each)})):
            heard += reader.feed(each[start:end])
    assert heard == [message for message, _ in sent]


def test_a_piece_of_a_frame_that_looks_like_a_frame_is_not_one():
    reader, _ = opened()
    inner = frame(b"not a message")
    heading = bytes([0x82, 0x80 + len(inner), 0, 0, 0, 0])
    assert list(reader.feed(frame(b"first") + heading)) == [b"first"]
    assert list(reader.feed(inner)) == [inner]


def test_a_whole_text_in_the_middle_of_another_message_is_a_fault():
    reader, protocol = opened()
    assert not reader.feed(frame(b"", fin=False))
    assert not reader.feed(frame(b"whole"))
    assert protocol.close_sent.code == 1002


def test_a_short_frame_still_keeps_to_the_limit():
    reader, protocol = opened(most_bytes=500)
    assert list(reader.feed(frame(b"x" * 500))) == [b"x" * 500]
    assert not reader.feed(frame(b"x" * 501))
    assert protocol.close_sent.code == 1009
