"""How large a package may be. All are far above what real games need."""

MEGABYTE = 1024 * 1024

# Both hold for the zip and for what it unpacks to.
MAX_PACKAGE_BYTES = 256 * MEGABYTE
MAX_CLIENT_BYTES = 128 * MEGABYTE

MAX_FILES = 10_000
# With folders, and with litter such as a .git folder.
MAX_ZIP_ENTRIES = 60_000
MAX_DEPTH = 24
MAX_PATH_BYTES = 240

MAX_CONFIG_BYTES = MEGABYTE // 4
MAX_CONFIG_DEPTH = 32
MAX_HOW_TO_PLAY_BYTES = MEGABYTE // 4
MAX_COVER_BYTES = 8 * MEGABYTE
MAX_SCREENSHOT_BYTES = 2 * MEGABYTE
MAX_RULES_SOURCE_BYTES = 2 * MEGABYTE
MAX_SEATS = 100
MAX_SCHEMA_SECONDS = 2.0
