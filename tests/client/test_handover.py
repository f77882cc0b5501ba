import os
import sys
from contextlib import closing

import pytest

from launcher.client.http.probing import in_background
from launcher.client.storage import handover
from launcher.client.storage.handover import Handover
from launcher.client.storage.profile import Profile
from tests.support.waiting import wait_for


@pytest.fixture
def launcher():
    with closing(Handover(Profile())) as attended:
        assert attended.attend()
        yield attended


def test_an_invite_goes_once_to_the_launcher_of_the_same_profile(launcher):
    assert not Handover(Profile("other")).deliver("123456")
    sent = in_background(lambda: Handover(Profile()).deliver("код 123456"))
    assert wait_for(launcher.collect) == ["код 123456"]
    assert sent.result(30)
    assert launcher.collect() == []


def test_a_second_launcher_takes_over_when_the_first_closes(launcher):
    with closing(Handover(Profile())) as second:
        assert not second.attend()
        launcher.close()
        assert second.attend()


def test_an_invite_that_a_hung_launcher_ignores_is_taken_back(launcher, monkeypatch):
    monkeypatch.setattr(handover, "_TIMEOUT_SECONDS", 0.05)
    assert not Handover(Profile()).deliver("123456")
    assert list(launcher.folder.iterdir()) == []


def test_an_old_invite_is_thrown_away(launcher):
    left = launcher.folder / "1.invite"
    left.write_text("123456")
    os.utime(left, (0, 0))
    assert launcher.collect() == []
    assert not left.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the user's folders are private there")
def test_only_the_user_can_enter_it(launcher):
    assert launcher.folder.stat().st_mode & 0o077 == 0
