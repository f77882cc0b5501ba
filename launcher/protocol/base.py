"""What every wire shape shares."""

from pydantic import BaseModel, ConfigDict, JsonValue

Settings = dict[str, JsonValue]

MAX_MOVE_LENGTH = 16_384
MAX_NAME_LENGTH = 40
MAX_CHAT_LENGTH = 500


class Shape(BaseModel):
    """Unknown fields are ignored, and added ones have defaults, so versions can mix."""

    # Building a validator takes time, and each process uses only a few of the shapes.
    model_config = ConfigDict(frozen=True, defer_build=True)
