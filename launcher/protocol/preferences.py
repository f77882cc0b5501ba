"""What a game's `preferences_schema` gives a player who has chosen nothing."""

from launcher.protocol.base import Settings


def default_preferences(schema: Settings) -> Settings:
    properties = schema.get("properties")
    return {
        key: part["default"]
        for key, part in (properties.items() if isinstance(properties, dict) else ())
        if isinstance(part, dict) and "default" in part
    }
