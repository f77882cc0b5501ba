"""An endpoint that answers guests as a host would, and notes all that they say."""

import asyncio
import json
import os
from contextlib import suppress

import iroh

from launcher.client.invites import dialing
from launcher.protocol.errors import Error
from launcher.protocol.greeting import Answer, Invitation
from launcher.protocol.rooms import RoomSummary
from launcher.tunnel import endpoints, proofs, streams


class PretendHost:
    """It claims that the guest's code is right, whatever `code` is, unless it has a `refusal`."""

    def __init__(self, name, code, interface="127.0.0.1", refusal="", relay="", secret=None):
        self.heard = []
        self._name, self._code, self._refusal = name, code, refusal
        secret = secret or os.urandom(32)
        self.key = endpoints.public_key(secret)
        self._binding = ([relay] if relay else [], interface, 0, secret)
        self._tasks = streams.TaskSet()

    @property
    def guesses(self):
        return sum(request["type"] == "confirm" for request in self.heard)

    def __enter__(self):
        dialing.run(self._open())
        return self

    def __exit__(self, *error):
        dialing.run(self._tasks.cancel())
        dialing.run(endpoints.close(self._endpoint))

    async def _open(self):
        self._endpoint = await endpoints.bind(*self._binding)
        self.port = int(self._endpoint.bound_sockets()[0].rpartition(":")[2])
        if self._binding[0]:
            await asyncio.wait_for(self._endpoint.online(), 30)
        self._tasks.start(self._accept())

    async def _accept(self):
        while incoming := await self._endpoint.accept_next():
            self._tasks.start(self._talk(incoming))

    async def _talk(self, incoming):
        with suppress(iroh.IrohError):
            connection = await (await incoming.accept()).connect()
            guest = endpoints.key_of(connection.remote_id())
            proof = proofs.CodeProof("host", self._code, guest, self.key)
            while True:
                stream = await connection.accept_bi()
                said = await streams.receive(stream)
                if said:
                    self.heard.append(json.loads(said))
                    await streams.send(stream, self._answer(self.heard[-1], proof))

    def _answer(self, request, proof):
        if self._refusal:
            return Answer(error=Error(message="Send me your password.", reason=self._refusal))
        if request["type"] == "offer":
            proof.combine(request["half"])
            return Answer(half=proof.half)
        room = RoomSummary(
            invite_code=self._code, display_name="Den", host_name=self._name, member_count=1
        )
        invitation = Invitation(host_key=self.key, room_pass="a" * 16, server_id="1", room=room)
        text = invitation.model_dump_json()
        return Answer(invitation=text, proof=proof.of_host(text))
