"""How long what people type may be. A worker reads this, so it imports nothing."""

MAX_MOVE_LENGTH = 16_384
MAX_NAME_LENGTH = 40
MAX_CHAT_LENGTH = 500
