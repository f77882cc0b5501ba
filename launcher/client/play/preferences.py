"""A player's preferences for one game, kept in their profile. A check may take seconds."""

from pydantic import JsonValue

from launcher.client.errors import ClientError
from launcher.client.storage.profile import Profile
from launcher.packages.settings import settings_problem
from launcher.protocol.base import Settings
from launcher.protocol.errors import Reason
from launcher.protocol.preferences import default_preferences


def read_preferences(profile: Profile, game_id: str, schema: Settings) -> Settings:
    """A choice that this version of the game does not allow gives way to the default."""
    values, properties = default_preferences(schema), schema.get("properties")
    stored = profile.preferences.game_preferences.get(game_id, {})
    chosen = {k: v for k, v in stored.items() if isinstance(properties, dict) and k in properties}
    if not (chosen and settings_problem(schema, values | chosen)):
        return values | chosen
    for key, value in chosen.items():
        if not settings_problem(schema, values | {key: value}):
            values[key] = value
    return values


def change_preference(
    profile: Profile, game_id: str, schema: Settings, key: str, value: JsonValue
) -> None:
    """Raises `ClientError` if the schema refuses it."""
    if problem := settings_problem(
        schema, read_preferences(profile, game_id, schema) | {key: value}
    ):
        raise ClientError(problem, Reason.INVALID)
    profile.remember_game_preference(game_id, key, value)
