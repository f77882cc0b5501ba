"""Who this profile is on one server: a guest made silently, or an account."""

import hashlib
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace

from launcher.client.errors import ClientError, ClientReason
from launcher.client.http import failures
from launcher.client.http.probing import describe
from launcher.client.http.transport import HttpRequest, Transport
from launcher.client.storage.history import History
from launcher.client.storage.profile import LOCAL, Profile
from launcher.client.storage.tokens import Issuer, Login, TokenStore
from launcher.protocol.errors import Reason
from launcher.protocol.sign_on import SignOn
from launcher.protocol.users import (
    Credentials,
    Me,
    NameAndPassword,
    PasswordChange,
    PasswordCheck,
)

# A sleeping computer's timers stand still, so the clock is looked at this often.
_RENEWAL_LOOK_SECONDS = 5
_REFUSED = " refused "
# Besides the first, which is the likeliest to have a history.
_MOST_SET_ASIDE = 7


class Identity:
    me: Me

    def __init__(self, transport: Transport, profile: Profile, issuer: Issuer) -> None:
        self.transport = transport
        # Set when the server's refusal of a token made us someone else, until the next sign-in.
        self.notice = ""
        # Called when requests start to go out as someone else.
        self.on_change: Callable[[], None] = lambda: None
        self._profile = profile
        self._kept = KeptLogin(profile.tokens, issuer)
        self._login = Login()
        self._lock = threading.RLock()

    @property
    def token(self) -> str:
        return self._login.token

    def establish(self) -> None:
        """Takes up a stored token that the server accepts, else makes a guest."""
        with self._lock:
            with self._kept.exclusively():
                self._take_up_a_login()
            # A name that this server refuses is no reason to stay out.
            for send in (self.send_name, self.send_avatar):
                with suppress(ClientError):
                    send()

    def send(self, call: HttpRequest) -> bytes:
        """Makes the call as this user. A guest whose token is rejected goes on as a new guest."""
        token = self.token
        try:
            return self.transport.send(self._signed(call, token))
        except ClientError as error:
            if error.reason != Reason.NO_USER:
                raise
        self.replace_rejected(token)
        return self.transport.send(self._signed(call, self.token))

    def replace_rejected(self, token: str) -> None:
        """Raises if the token was an account's, since the player must hear of that."""
        with self._lock:
            if token != self.token:
                return
            before = self.me
            # Another server may have taken the address. The first one's token is then still good.
            server_id = describe(self.transport.place).server_id
            self._kept.issuer = replace(self._kept.issuer, server_id=server_id)
            self.establish()
            was_renewed = self._login.grant and self.me.user_id == before.user_id
            if token != self.token and not was_renewed:
                self.on_change()
            if before.account_name and not self.me.account_name:
                self._note_signed_out()
                raise ClientError(self.notice, ClientReason.SIGNED_OUT)

    def send_name(self) -> None:
        """Tells the server the profile's name, if that changed since it was last told."""
        with self._lock:
            if (name := self._profile.display_name) != self._name_on_server():
                call = HttpRequest("POST", "/profile/change_name", {"new_name": name})
                self._change_me(call, name_sent=name)

    def send_avatar(self) -> None:
        """As `send_name`. A server that has no avatars refuses it."""
        with self._lock:
            if (avatar := self._profile.avatar) != self._login.avatar_sent:
                call = HttpRequest("POST", "/profile/change_avatar", {"avatar": avatar})
                self._change_me(call, avatar_sent=avatar)

    def _change_me(self, call: HttpRequest, **sent: str) -> None:
        self.me = self.transport.ask(Me, self._signed(call, self.token))
        with self._kept.exclusively():
            login = self._kept.newer_than(self._login) or self._login
            self._login = login.model_copy(update=sent)
            self._save()

    def register(self, name: str, password: str) -> Me:
        """The guest becomes an account and keeps its history."""
        body = NameAndPassword(name=name, password=password)
        with self._lock:
            self.me = self.transport.parse(
                Me, self.send(HttpRequest("POST", "/auth/register", body=body))
            )
            self.notice = ""
            self._save()
            return self.me

    def sign_in(self, name: str, password: str) -> Me:
        call = HttpRequest(
            "POST", "/auth/sign_in", body=NameAndPassword(name=name, password=password)
        )
        with self._lock:
            self._become(self._login_from(call))
            return self.me

    def sign_in_with_browser(
        self, offer: SignOn, open_link: Callable[[str], object], cancel: threading.Event
    ) -> Me:
        """Waits for the player to finish at the provider. Setting `cancel` raises `Cancelled`."""
        from launcher.client.account import browser

        def adopt(login: Login) -> None:
            login.name_sent = self._profile.display_name
            try:
                self._become(login)
            except ClientError as error:
                if error.reason != Reason.NO_USER:
                    raise
                message = "The server does not accept its provider's token. Tell its operator."
                raise ClientError(message, error.reason) from None

        browser.sign_in(offer, self.transport.place.address, open_link, adopt, cancel)
        return self.me

    @contextmanager
    def renewing(self, on_renewed: Callable[[str], object]) -> Iterator[None]:
        """Meanwhile a provider's token is replaced before it runs out."""
        ended = threading.Event()

        def keep_fresh(known: str, user_id: str) -> None:
            while (grant := self._login.grant) and self.me.user_id == user_id:
                if self.token != known:
                    on_renewed(known := self.token)
                left = grant.renew_at - time.time()
                if ended.wait(min(max(left, 0), _RENEWAL_LOOK_SECONDS)):
                    return
                if left <= 0 and not self._renew():
                    ended.wait(_RENEWAL_LOOK_SECONDS)

        if self._login.grant:
            known = (self.token, self.me.user_id)
            threading.Thread(target=keep_fresh, args=known, name="renewal", daemon=True).start()
        try:
            yield
        finally:
            ended.set()

    def change_password(self, old_password: str, new_password: str) -> None:
        body = PasswordChange(old_password=old_password, new_password=new_password)
        self.send(HttpRequest("POST", "/auth/change_password", body=body))

    def sign_out(self) -> Me:
        """Goes on as a new guest."""
        return self._end(HttpRequest("POST", "/auth/sign_out"))

    def delete_account(self, password: str = "") -> Me:
        """Goes on as a new guest."""
        body = PasswordCheck(password=password)
        return self._end(HttpRequest("POST", "/auth/delete_account", body=body))

    def _end(self, call: HttpRequest) -> Me:
        with self._lock:
            self.send(call)
            self._kept.forget()
            # The next person at this computer must not read them. An account's come back with it.
            with suppress(ClientError):
                History(self._profile.folder).forget_user(self._kept.issuer, self.me.user_id)
            self.establish()
            self.on_change()
            return self.me

    def _become(self, login: Login) -> None:
        # An account keeps the avatar that it has, until another is chosen here.
        login.avatar_sent = self._profile.avatar
        with self._lock, self._kept.exclusively():
            self._adopt(login)
            self.notice = ""
            self._save()
        self.on_change()

    def _name_on_server(self) -> str:
        """An account's name may have been changed on another computer, and that is to stay."""
        return self._login.name_sent

    def _take_up_a_login(self) -> None:
        stored, earlier = self._kept.load(), self._kept.refused_earlier()
        # Only a guest that stood in for an earlier login gives way to it.
        older = [
            each
            for each in earlier
            if not stored or (not stored.account_name and each.generation < stored.generation)
        ]
        back = next(filter(self._is_accepted, older), None)
        if not back and stored and self._resume(stored):
            return
        back = back or next(filter(self._is_accepted, [e for e in earlier if e not in older]), None)
        label = self.transport.place.label
        if back:
            self.notice = f"{label} knows you again, so your earlier games are back."
        else:
            self._adopt(guest := self._new_guest())
            known = [*earlier, stored] if stored else earlier
            guest.generation = max((each.generation + 1 for each in known), default=0)
            if stored and not stored.account_name:
                self.notice = (
                    f"{label} no longer knows you, so you are a new guest there. "
                    "If its data comes back, so do your games."
                )
        if stored:
            self._kept.set_aside(stored)
        self._save()
        if back:
            self._kept.drop_aside(back)

    def _resume(self, stored: Login) -> bool:
        if self._is_accepted(stored):
            return True
        if (refreshed := self._kept.refreshed(stored)) and self._is_accepted(refreshed):
            return True
        if stored.account_name:
            self._note_signed_out()
        return False

    def _is_accepted(self, login: Login) -> bool:
        try:
            self._adopt(login)
        except ClientError as error:
            if error.reason != Reason.NO_USER:
                raise
            return False
        return True

    def _renew(self) -> bool:
        """A failure is for whoever next finds the token rejected to report."""
        with suppress(ClientError), self._lock, self._kept.exclusively():
            if renewed := self._kept.newer_than(self._login) or self._kept.refreshed(self._login):
                self._login = renewed
                return True
        return False

    def _note_signed_out(self) -> None:
        self.notice = (
            f"You were signed out of {self.transport.place.label} and are now a guest there. "
            "Sign in again to get back to your games."
        )

    def _adopt(self, login: Login) -> None:
        self.me = self.transport.ask(
            Me, self._signed(HttpRequest("GET", "/profile/get_me"), login.token)
        )
        self._login = login

    def _save(self) -> None:
        self._login.account_name = self.me.account_name
        self._kept.save(self._login)

    def _new_guest(self) -> Login:
        parameters = {"display_name": self._profile.display_name}
        return self._login_from(HttpRequest("POST", "/auth/guest", parameters))

    def _login_from(self, call: HttpRequest) -> Login:
        token = self.transport.ask(Credentials, call).token
        if not re.fullmatch(r"[!-~]{1,4096}", token):
            raise failures.nonsense(self.transport.place.label)
        return Login(token=token, name_sent=self._profile.display_name)

    def _signed(self, call: HttpRequest, token: str) -> HttpRequest:
        return replace(call, headers={"Authorization": f"Bearer {token}"})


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
        from launcher.client.account import provider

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
