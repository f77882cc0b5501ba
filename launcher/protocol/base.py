"""What every wire shape shares."""

from pydantic import BaseModel, ConfigDict, JsonValue

Settings = dict[str, JsonValue]


class WireModel(BaseModel):
    """Unknown fields are ignored, and added ones have defaults, so versions can mix."""

    # Building a validator takes time, and each process uses only a few of the shapes.
    model_config = ConfigDict(frozen=True, defer_build=True)
