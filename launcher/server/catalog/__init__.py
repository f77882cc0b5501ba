"""The games on offer, their versions, and uploads."""
