"""Linux's notifications, on a session bus of the test's own."""

import shutil
import subprocess
import sys

import pytest

from launcher.client.http.probing import in_background
from launcher.system.notifications import notify_by_dbus
from tests.support.systems import skip_for_lack

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has D-Bus.")


@pytest.fixture
def bus(tmp_path, monkeypatch):
    if not shutil.which("dbus-daemon"):
        skip_for_lack("D-Bus is not installed.")
    # Unlike the standard session's, this configuration starts no installed service.
    (tmp_path / "bus.conf").write_text(
        "<busconfig><listen>unix:tmpdir=/tmp</listen><policy context='default'><allow own='*'/>"
        "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>"
    )
    command = ["dbus-daemon", "--config-file=bus.conf", "--print-address"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        yield
        daemon.terminate()


def test_a_desktop_gets_the_text_as_a_summary_and_no_body(bus):
    from jeepney import MatchRule, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    assert not notify_by_dbus("Nobody listens yet")
    with open_dbus_connection() as desktop, desktop.filter(MatchRule(member="Notify")) as calls:
        desktop.send_and_get_reply(message_bus.RequestName("org.freedesktop.Notifications"))
        taken = in_background(lambda: notify_by_dbus("<b>Bob</b> 棋"))
        call = desktop.recv_until_filtered(calls, timeout=30)
        desktop.send(new_method_return(call, "u", (1,)))
        assert taken.result() and call.body[3:5] == ("<b>Bob</b> 棋", "")


def test_without_a_bus_nothing_is_sent():
    assert not notify_by_dbus("Your turn")
