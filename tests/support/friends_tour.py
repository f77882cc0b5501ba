"""The tour's visit to the Friends page, before the player has a friend and after."""


def no_friends_tour(ann):
    ann.click("nav-friends")
    ann.wait(lambda: not ann.models.friends.shown["loading"], "the friends")
    yield "no friends", None


def friends_tour(ann, guests):
    """After the inbox's tour, in which one guest has challenged her and another has asked."""
    mine, stranger = ann.models.server_list.connection, guests[2].me
    mine.api.block(stranger.user_id)
    ann.click("nav-friends")
    ann.click("friend/challenge")
    ann.wait_for("challengeGame")
    yield "challenge", None
    ann.click("sendChallenge")
    ann.fill("friendName", stranger.display_name)
    ann.click("findFriend")
    for name in ("foundUser", "challengeAgain", "acceptChallenge", "acceptFriend", "unblock"):
        ann.wait_for(name)
    yield "friends", None
