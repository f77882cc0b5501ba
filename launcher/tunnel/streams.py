"""What a QUIC stream carries: one message each way, or the bytes of a socket."""

import asyncio
import socket
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import iroh
from pydantic import BaseModel

_MOST_MESSAGE_BYTES = 8192
_CHUNK_BYTES = 2**16


async def send(stream: iroh.BiStream, message: BaseModel) -> None:
    await stream.send().write_all(message.model_dump_json().encode())
    await stream.send().finish()


async def receive(stream: iroh.BiStream) -> bytes:
    return await stream.recv().read_to_end(_MOST_MESSAGE_BYTES)


def socket_pair() -> tuple[socket.socket, socket.socket]:
    """Unlike a port, it is open to no other user, program or web page."""
    pair = socket.socketpair()
    for end in pair:
        # On Windows it is made of TCP.
        if end.family in (socket.AF_INET, socket.AF_INET6):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return pair


async def carry(stream: iroh.BiStream, end: socket.socket) -> None:
    """Copies both ways until either side ends, and then closes `end`."""
    sending, receiving = stream.send(), stream.recv()
    reader, writer = await asyncio.open_connection(sock=end)

    async def outward() -> None:
        with suppress(iroh.IrohError, OSError):
            while data := await reader.read(_CHUNK_BYTES):
                await sending.write_all(data)

    async def inward() -> None:
        with suppress(iroh.IrohError):
            while data := await receiving.read(_CHUNK_BYTES):
                # If the socket has closed, what it said last may still be on its way out.
                with suppress(OSError):
                    if not writer.is_closing():
                        writer.write(data)
                        await writer.drain()
        # Closing sends what is buffered first.
        writer.close()
        with suppress(OSError):
            await writer.wait_closed()

    copies = [asyncio.create_task(each) for each in (outward(), inward())]
    try:
        await asyncio.wait(copies, return_when=asyncio.FIRST_COMPLETED)
    finally:
        if writer.transport.get_write_buffer_size():
            writer.transport.abort()
        writer.close()
        for copy in copies:
            copy.cancel()
        await asyncio.wait(copies)
    with suppress(iroh.IrohError):
        await sending.finish()
    with suppress(iroh.IrohError):
        await receiving.stop(0)


class TaskSet:
    """Tasks that end by themselves, or together when their owner does."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._tasks)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks)
