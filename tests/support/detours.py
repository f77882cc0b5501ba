"""The screens that tour.py does not pass: waits, failures, warnings and single sign-on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices

from launcher.client.play import starting
from tests.support.closed_network import is_closed
from tests.support.confinement import fail_the_probe
from tests.support.sign_on_provider import visit
from tests.support.stand_in_relay import StandInRelay


def detours(ann, proxy, host, monkeypatch):
    """Like `tour`. Ann reaches her server through `proxy`, and `host` is someone else there."""
    yield from _sign_on(ann, monkeypatch)
    yield from _consent(ann, monkeypatch)
    yield from _lose_the_server(ann, proxy, host)
    yield from _host(ann, monkeypatch)


def _sign_on(ann, monkeypatch):
    links = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: bool(links.append(url)))

    def follow_link(**form):
        visit(ann.wait(lambda: links and links.pop(), "a link").toEncoded().toStdString(), **form)

    ann.click("nav-profile")
    ann.wait(lambda: not ann.models.history.shown["loading"], "the history")
    yield "profile with a provider", None
    ann.click("browser")
    ann.wait(lambda: links, "a link")
    yield "waiting for the browser", None
    follow_link()
    ann.wait_for("retrySignIn")
    yield "sign-in declined", None
    ann.click("retrySignIn")
    follow_link(sub="annika")
    ann.wait_for("signOut")
    ann.wait(lambda: not ann.models.history.shown["loading"], "the history")
    yield "signed in", None
    ann.click("delete")
    ann.wait_for("confirm")
    yield "deleting", None
    ann.press(Qt.Key_Escape)


def _consent(ann, monkeypatch):
    with monkeypatch.context() as patch:
        fail_the_probe(patch, ann.home)
        ann.click("nav-catalog")
        ann.click("play-secrets")
        ann.wait_for("confirm")
        yield "consent", None
        ann.click("decline")
    yield "consent refused", None
    ann.click("tableNotice/dismiss")


def _lose_the_server(ann, proxy, host):
    room = starting.open_room(host, host.api.get_game("tictactoe"))
    ann.join(room.invite_code)
    ann.wait_for("inviteCode")
    yield "guest in a room", None
    proxy.cut()
    ann.wait_for("offline")
    yield "room offline", None
    ann.click("nav-profile")
    ann.wait(lambda: ann.models.history.shown["unreachable"], "the failure")
    yield "profile offline", None
    proxy.restore()
    ann.click("retry")
    ann.wait(lambda: not ann.models.history.shown["unreachable"], "the history")
    proxy.cut()
    ann.click("nav-catalog")
    ann.wait_for("unreachable")
    yield "catalog offline", None
    proxy.restore()
    proxy.freeze()
    ann.models.server_list.choose(1)
    ann.wait_for("playHere")
    yield "catalog loading", None
    proxy.restore()
    ann.click("nav-room")
    ann.wait_until_gone("offline")
    host.api.kick(room.room_id, ann.servers.connect(proxy.url).me.user_id)
    ann.wait_for("roomEnded")
    yield "removed from a room", None


def _host(ann, monkeypatch):
    ann.click("nav-catalog")
    ann.choose("serverChooser", ann.models.server_list.shown["names"][0])
    ann.wait(lambda: ann.models.server_list.connection, "this computer's server")
    ann.click("game-tictactoe")
    ann.wait_for("study")
    yield "game on this computer", None
    if not is_closed():
        return
    ann.click("host")
    ann.wait_for("hostingBanner")
    yield "hosting", None
    ann.click("letPhonesJoin")
    ann.wait_for("phoneQr")
    yield "letting phones join", None
    ann.click("closeToPhones")
    ann.click("showHowToPlay")
    ann.wait_for("roomHowToPlay")
    yield "how to play in a room", None
    ann.click("closeHowToPlay")
    with StandInRelay(ann.home) as relay:
        monkeypatch.setenv("CAVOKE_RELAY", relay.url)
        ann.click("inviteOverInternet")
        ann.wait_for("confirm")
        yield "question about the relay", None
        ann.click("confirm")
        ann.click("lockRoom")
        ann.wait_for("internetCode")
        yield "hosting over the internet, locked", None
