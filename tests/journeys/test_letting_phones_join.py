from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication

from launcher.client.errors import ClientError
from launcher.client.invites.qr import qr_rows
from tests.phones.bare_page import BarePage
from tests.support.closed_network import require_closed_network


def drawn_rows(launcher, count):
    """The QR code as a camera would read it, inside its margin of four."""
    code, picture = launcher.wait_for("phoneQr"), launcher.window.grabWindow()
    unit = code.width() / (count + 8)

    def module(x, y):
        middle = code.mapToScene(QPointF(x + 4.5, y + 4.5) * unit)
        return {"#000000": "1", "#ffffff": "0"}[picture.pixelColor(middle.toPoint()).name()]

    return ["".join(module(x, y) for x in range(count)) for y in range(count)]


def test_a_host_lets_phones_join_by_a_qr_code_and_then_stops(launchers, monkeypatch):
    require_closed_network()
    ann = launchers("Ann")
    code = ann.open_room(way="host")

    def refuse():
        raise ClientError("No port is free.")

    with monkeypatch.context() as patch:
        patch.setattr(ann.servers.host, "open_to_phones", refuse)
        ann.click("letPhonesJoin")
        ann.wait_for_text("No port is free.", "phonesProblem")
    assert not ann.find("phoneQr")
    ann.click("letPhonesJoin")
    ann.click("copyPhoneLink")
    link = QGuiApplication.clipboard().text()
    assert ann.texts("phoneLink") == [link] and code not in link
    assert drawn_rows(ann, len(qr_rows(link))) == qr_rows(link)
    assert not ann.find("phonesProblem")

    with BarePage(link) as bob:
        bob.enter("Bob")
        ann.wait_for_text("On a phone", "member")
        ann.wait_for_text("1 phone has joined.", "phoneCount")
        ann.click("showHowToPlay")
        ann.wait_for_text("row", "roomHowToPlay")
        ann.press(Qt.Key_Escape)
        ann.wait_until_gone("roomHowToPlay")

        ann.click("closeToPhones")
        ann.wait_for_text("Friends who play on a phone lose their connection.")
        ann.click("confirm")
        ann.wait_for("letPhonesJoin")
        assert not ann.find("phoneQr")
