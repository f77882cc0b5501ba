"""The games on offer: their versions, uploads and approval."""
