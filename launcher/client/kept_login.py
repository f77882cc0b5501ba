"""A profile's login at one server, which all its launchers share and any of them may renew."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from launcher.client.profile import LOCAL
from launcher.client.tokens import Issuer, Login, TokenStore


@dataclass
class KeptLogin:
    tokens: TokenStore
    issuer: Issuer

    def exclusively(self) -> AbstractContextManager[None]:
        return self.tokens.exclusively(self.issuer)

    def load(self) -> Login | None:
        return self.tokens.load(self.issuer)

    def save(self, login: Login) -> None:
        # The local server's database lies beside the file, so a keyring prompt would buy nothing.
        self.tokens.save(self.issuer, login, use_keyring=self.issuer.address != LOCAL)

    def forget(self) -> None:
        self.tokens.forget(self.issuer)

    def newer_than(self, login: Login) -> Login | None:
        """What another launcher has renewed it to. A refresh token may be good only once."""
        stored = self.load() if login.grant else None
        if stored and stored.grant and stored.account_name == login.account_name:
            return stored if stored.token != login.token else None
        return None

    def refreshed(self, login: Login) -> Login | None:
        """None unless a provider prolongs it. The caller holds `exclusively`."""
        if not (login.grant and login.refresh_token):
            return None
        # Another launcher may have signed out, which this must not undo.
        if (stored := self.load()) is None or stored.token != login.token:
            return None
        from launcher.client.sign_on import provider

        if refreshed := provider.refresh(login, login.grant):
            self.save(refreshed)
        else:
            login.refresh_token = ""
        return refreshed
