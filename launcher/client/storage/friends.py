"""What a profile keeps about friends on other launchers."""

import time
import uuid

from pydantic import Field

from launcher.client.storage.files import Record, StoredFile, VersionedFile
from launcher.client.storage.profile import Profile, SavedHost
from launcher.protocol.sessions import SessionOptions
from launcher.protocol.users import User


class FriendsHost(SavedHost):
    user: User
    # False while the player's request has no answer.
    is_friend: bool = False


class Terms(Record):
    game_id: str
    game_name: str
    options: SessionOptions


class WaitingChallenge(Terms):
    challenge_id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    sent_at: float = Field(default_factory=time.time)
    url: str
    # Why the friend's launcher refused it. It is then not sent again.
    problem: str = ""


class Parting(Record):
    user: User
    is_block: bool = False


class StoredFriends(VersionedFile):
    lets_friends_reach: bool = False
    uses_relay: bool = False
    # These two go by the host's URL.
    hosts: dict[str, FriendsHost] = Field(default_factory=dict)
    # Removals that the host has yet to hear of, and blocks.
    partings: dict[str, Parting] = Field(default_factory=dict)
    waiting: list[WaitingChallenge] = Field(default_factory=list)
    # The last challenge to each friend, by `usual_key`.
    usual: dict[str, Terms] = Field(default_factory=dict)


def usual_key(server: str, user_id: str) -> str:
    return f"{server} {user_id}"


def friends_file(profile: Profile) -> StoredFile[StoredFriends]:
    return StoredFile(profile.folder / "friends.json", StoredFriends)
