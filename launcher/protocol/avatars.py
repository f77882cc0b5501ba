"""The pictures that stand for players. Each is `resources/qml/Cavoke/avatars/NAME.svg`."""

# What a person may choose. Without one, they are shown by their initial.
AVATARS = (
    *("fox", "owl", "panda", "frog", "cat", "bear"),
    *("penguin", "rabbit", "lion", "koala", "pig", "octopus"),
)
BOT_NAMES = ("Comet", "Maple", "Pixel", "Juniper", "Quartz", "Mango", "Tango", "Nimbus", "Pepper")
BOT_FACES = tuple(name.lower() for name in BOT_NAMES)


def bot_face(name: str) -> str:
    """For a name of `BOT_NAMES`, or the number that a bot gets once those have run out."""
    if name in BOT_NAMES:
        return name.lower()
    return BOT_FACES[(int(name) - 1 if name.isdecimal() else len(name)) % len(BOT_FACES)]


def known_avatar(given: str) -> str:
    """Another computer may name one that this release does not have, or anything at all."""
    return given if given in AVATARS or given in BOT_FACES else ""
