"""Options for a server that takes thousands of players from one address."""

from dataclasses import fields

from launcher.server.options import Tuning

# The limits are out of reach but not off, so the server still pays for counting.
ROOMY = {field.name: 10**6 for field in fields(Tuning) if "_per_" in field.name}
