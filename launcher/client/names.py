"""What a player is called."""

import random

from launcher.client.errors import ClientError
from launcher.protocol.errors import Reason
from launcher.protocol.lengths import MAX_NAME_LENGTH
from launcher.system.text import tidy_line

_MOODS = (
    "Bold Brave Bright Calm Clever Cosy Daring Gentle Jolly Keen Lucky Merry Nimble Sunny Witty"
)
_ANIMALS = "Badger Crane Falcon Fox Gecko Hare Heron Koala Lynx Otter Owl Panda Puffin Robin Seal"


def friendly_name() -> str:
    return f"{random.choice(_MOODS.split())} {random.choice(_ANIMALS.split())}"


def tidy_name(typed: str) -> str:
    if not (name := tidy_line(typed)):
        raise ClientError("Type a name.", Reason.INVALID)
    if len(name) > MAX_NAME_LENGTH:
        raise ClientError(f"A name has at most {MAX_NAME_LENGTH} characters.", Reason.INVALID)
    return name
