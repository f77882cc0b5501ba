"""The Friends page, on a server and between two launchers."""

from PySide6.QtCore import Qt

from tests.support.journey_steps import invite_link


def test_friends_on_a_server_find_challenge_watch_and_block_each_other(launchers, server):
    ida, joe = launchers("Ida <b>", server), launchers("Joe Friend", server)
    for launcher in (ida, joe):
        launcher.click("nav-friends")
        launcher.wait_for_text("No friends yet")
    ida.fill("friendName", "Joe")
    ida.press(Qt.Key_Return)
    ida.wait_for_text("Nobody on your servers is called Joe.")
    ida.fill("friendName", " joe friend")
    ida.click("findFriend")
    ida.click("foundUser/addFriend")
    ida.wait_for_text("Has not answered yet", "friendRequest")
    joe.wait_for_text("Ida <b>", "friendRequest")
    joe.click("acceptFriend")
    ida.wait_for_text("Online", "friend")

    ida.click("friend/challenge")
    ida.choose("challengeGame", "Tic-tac-toe")
    ida.click("sendChallenge")
    joe.wait_for_text("Challenges you · Live", "challengeRow")
    joe.click("declineChallenge")
    ida.wait_until_gone("challengeRow")

    joe.close()
    ida.wait_for_text("Offline", "friend")
    ida.click("challengeAgain")
    ida.wait_for_text("Has not answered yet", "challengeRow")
    joe.open().click("nav-friends")
    joe.wait_for("acceptChallenge")
    joe.click("acceptChallenge")
    session_id = joe.table().session_id
    ida.wait_until_gone("challengeRow")
    ida.wait_for_text("Playing Tic-tac-toe", "friend")
    ida.click("watchFriend")
    assert ida.table().session_id == session_id

    joe.choose("friendMenu", "Block")
    joe.click("confirm")
    ida.wait_for_text("No friends yet")
    joe.click("unblock")
    joe.wait_until_gone("unblock")


def test_a_guest_challenges_a_host_who_is_away_and_it_arrives_once_both_let_it(launchers):
    ann, bob = launchers("Ann"), launchers("Bob")
    ann.open_room(way="host")
    bob.join(invite_link(ann))
    ann.click("member/addFriend")
    bob.click("nav-friends")
    bob.click("acceptFriend")
    bob.wait_for_text("Online · Hosted you", "friend")
    ann.click("nav-friends")
    ann.click("turnReachOn")
    ann.wait_until_gone("turnReachOn")
    ann.click("reachByRelay")
    ann.wait_for_text("Play through a relay?")
    ann.click("decline")
    ann.close()
    bob.close()

    bob.open().click("nav-friends")
    bob.wait_for_text("Offline", "friend")
    bob.click("friend/challenge")
    # A game without turns cannot take days, and must not make the form forget them.
    bob.choose("challengeGame", "Bingo")
    bob.choose("challengeGame", "Tic-tac-toe")
    bob.choose("setting-board_size", "5")
    bob.click("sendChallenge")
    bob.wait_for_text("Waits here until you let friends reach you", "challengeRow")
    bob.click("letFriendsReach")
    bob.wait_for_text("Waits here until their launcher is open too", "challengeRow")

    ann.open().click("nav-friends")
    ann.wait_for_text("Challenges you · 3 days a turn · Board size: 5", "challengeRow")
    bob.wait_for_text("Has not answered yet", "challengeRow")
    ann.click("acceptChallenge")
    ann.table().wait_for_text("Time stands still while a player is away.")
    assert not ann.servers.friends_file.read().uses_relay and not ann.find("hostingBanner")
