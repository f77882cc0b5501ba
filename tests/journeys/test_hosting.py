from tests.support.closed_network import require_closed_network
from tests.support.journey_steps import invite_link, win_top_row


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
