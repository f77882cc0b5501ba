"""A profile's login at one server, which all its launchers share and any of them may renew."""

import hashlib
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from launcher.client.profile import LOCAL
from launcher.client.tokens import Issuer, Login, TokenStore

_REFUSED = " refused "
# Besides the first, which is the likeliest to have a history.
_MOST_SET_ASIDE = 7


@dataclass
class KeptLogin:
    tokens: TokenStore
    issuer: Issuer

    def exclusively(self) -> AbstractContextManager[None]:
        return self.tokens.exclusively(self.issuer)

    def load(self) -> Login | None:
        return self.tokens.load(self.issuer)

    def save(self, login: Login) -> None:
        self._save_as(self.issuer, login)

    def refused_earlier(self) -> list[Login]:
        """The oldest first. A server may come to know them again, as after a restore."""
        logins = map(self.tokens.load, self.tokens.variants_of(self.issuer, _REFUSED))
        return sorted(filter(None, logins), key=lambda login: login.generation)

    def set_aside(self, login: Login) -> None:
        # A provider's token soon runs out, and signing in again brings the user back.
        if not login.grant:
            self._save_as(self._aside(login), login)
        for surplus in self.refused_earlier()[1:-_MOST_SET_ASIDE]:
            self.drop_aside(surplus)

    def drop_aside(self, login: Login) -> None:
        self.tokens.forget(self._aside(login))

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

    def _aside(self, login: Login) -> Issuer:
        mark = hashlib.sha256(login.token.encode()).hexdigest()[:12]
        return replace(self.issuer, server_id=f"{self.issuer.server_id}{_REFUSED}{mark}")

    def _save_as(self, issuer: Issuer, login: Login) -> None:
        # The local server's database lies beside the file, so a keyring prompt would buy nothing.
        self.tokens.save(issuer, login, use_keyring=issuer.address != LOCAL)
