"""The sizes at which the authors' tools show a game as a phone does."""

UPRIGHT = (390, 844)
SIDEWAYS = (844, 390)
# With each comes what a browser and the page's own bar leave of it at worst.
PHONE_SIZES = [UPRIGHT, (390, 694), SIDEWAYS, (844, 270)]
