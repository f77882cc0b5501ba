"""On an original server a user is whoever the `user_id` parameter names."""

import uuid
from dataclasses import replace

from launcher.client.account.identity import Identity
from launcher.client.errors import ClientError, ClientReason
from launcher.client.http.transport import HttpRequest
from launcher.client.original.settling import settled
from launcher.client.storage.tokens import Login
from launcher.protocol.users import Me


class OriginalIdentity(Identity):
    """The user's id takes the place of a token."""

    def _new_guest(self) -> Login:
        return Login(token=str(uuid.uuid4()))

    def _name_on_server(self) -> str:
        """It takes any id, also after its database has been reset."""
        return self.me.display_name

    def _adopt(self, login: Login) -> None:
        try:
            super()._adopt(login)
        except ClientError as error:
            if error.status != 401:
                raise
            raise ClientError(
                f"{self.transport.place.label} is an original Cavoke server that demands a "
                "sign-in, which this launcher cannot do. It works with those that need none.",
                ClientReason.UNSUPPORTED,
            ) from error
        login.token = self.me.user_id

    def send_name(self) -> None:
        before = self.me
        super().send_name()
        if self.me != before:
            call = self._signed(HttpRequest("GET", "/profile/get_me"), self.token)
            settled(lambda: self.transport.ask(Me, call) == self.me)

    def _signed(self, call: HttpRequest, token: str) -> HttpRequest:
        return replace(call, parameters={**call.parameters, "user_id": token})
