from PySide6.QtCore import Qt

from launcher.desktop.links import Links
from tests.support.closed_network import require_closed_network
from tests.support.journey_steps import invite_link, win_top_row
from tests.support.stand_in_relay import StandInRelay


def test_a_friend_joins_a_host_by_code_alone_and_they_play(launchers):
    require_closed_network()
    ann = launchers("Ann")
    ann.click("game-tictactoe")
    ann.wait_for("host")
    assert not ann.find("hostingBanner")
    ann.click("host")
    code = ann.room_code()
    ann.wait_for_text(f"{code[:3]} {code[3:]}", "hostingBanner")
    link = invite_link(ann)

    bob = launchers("Bob")
    bob.join(f"{code[:3]} {code[3:]}")
    bob.wait_for_text("Hosted by Ann", "foundRoom")
    bob.click("foundRoom/joinRoom")
    ann.wait_for_text("Bob", "member")
    ann.click("start")
    tables = ann.table(), bob.table()
    ann.click("stopHosting")
    ann.wait_for_text("Your friends are playing")
    ann.click("decline")
    ann.wait_until_gone("decline")
    ann.window.close()
    ann.wait_for_text("Quit Cavoke?")
    ann.click("decline")
    assert ann.window.isVisible()
    ann.click("memberMenu")
    ann.finish(ann.models.room._watch.requests)
    assert ann.texts("option") == ["Make host"]
    ann.press(Qt.Key_Escape)
    win_top_row(*tables)

    ann.choose("memberMenu", "Make host")
    bob.wait_for("memberMenu")
    assert not bob.find("changeGame")

    ann.click("nav-settings")
    ann.click("stopHosting")
    ann.wait_until_gone("hostingBanner")
    bob.wait(lambda: bob.find("offline") or bob.find("roomEnded"), "word that the host has gone")

    ann.click("nav-room")
    ann.click("hostAgain")
    ann.wait_for("hostingBanner")
    bob.join(link)
    bob.wait_for_text("The game is over.")

    ann.window.close()
    ann.wait(lambda: not ann.window.isVisible(), "the window to close, with nobody playing")


def test_friends_come_over_the_internet_once_each_has_been_told_of_the_relay(launchers, tmp_path):
    with StandInRelay(tmp_path) as relay:
        ann, bob, name = launchers("Ann"), launchers("Bob"), f"the relay at {relay.url[7:]}"
        ann.click("nav-settings")
        for typed, problem in [("a relay", True), (relay.url, False)]:
            ann.fill("relay", typed)
            ann.press(Qt.Key_Return)
            assert bool(ann.find("relayProblem")) is problem
        ann.wait(lambda: ann.servers.profile.preferences.relay == relay.url, "it to be saved")
        ann.click("nav-catalog")
        code = ann.open_room(way="host")
        ann.click("inviteOverInternet")
        ann.wait_for_text(name)
        assert relay.visits == 0
        ann.click("confirm")
        ann.wait_for_text(f"-{code}", "internetCode")

        bob.join(link := invite_link(ann))
        bob.wait_for_text(name)
        bob.click("decline")
        Links(bob.models, bob.servers.profile).follow(link)
        bob.wait_for_text("on someone's computer")
        bob.wait_for_text(name)
        assert bob.servers.profile.agreed_relays == []
        ann.click("lockRoom")
        ann.wait_for_text("The room is locked")
        bob.click("confirm")
        bob.wait_for_text("The host has locked this room", "joinProblem")
        ann.click("lockRoom")
        ann.wait(lambda: "Unlock" not in ann.texts("lockRoom"), "the room to be unlocked")
        bob.click("findRoom")
        ann.wait(lambda: {"Nearby", "By relay"} & set(ann.texts("member")), "Bob's route")

        ann.click("renewCode")
        ann.click("confirm")
        bob.wait(lambda: bob.room_code() != code, "the new code")
        ann.wait_for_text(bob.room_code(), "internetCode")
        ann.choose("memberMenu", "Remove from the room")
        ann.click("confirm")
        bob.wait_for_text("The host removed you")
        bob.join(link)
        bob.wait_for_text("That invite has run out", "joinProblem")
    ann.wait_for_text("The relay does not answer", "internetProblem")
    ann.click("closeToInternet")
    ann.wait_for("inviteOverInternet")
