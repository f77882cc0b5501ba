"""A guest whose token someone else keeps, as a browser does. Nothing is stored here."""

from launcher.client.account.identity import Identity
from launcher.client.errors import ClientError
from launcher.client.http.transport import Transport
from launcher.client.storage.profile import Profile
from launcher.client.storage.tokens import Issuer, Login
from launcher.protocol.errors import Reason


class TokenIdentity(Identity):
    def __init__(self, transport: Transport, issuer: Issuer, token: str) -> None:
        super().__init__(transport, Profile(), issuer)
        self._login = Login(token=token)

    def establish(self) -> None:
        """Raises `ClientError` unless the token is a guest's."""
        self._adopt(self._login)
        if self.me.account_name:
            raise ClientError("An account cannot be used in a browser.", Reason.NO_USER)

    def replace_rejected(self, token: str) -> None:
        # For this reason, the feed tells each watcher that there is no coming back.
        raise ClientError("The server no longer knows you.", Reason.NOT_INVITED)
