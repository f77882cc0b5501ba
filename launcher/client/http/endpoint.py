"""A place is a server whose address may change."""

from launcher.client.address import Address


class Place:
    """A server that stays where it is. Subclasses follow one that moves."""

    def __init__(self, address: Address) -> None:
        self.address = address

    @property
    def label(self) -> str:
        return self.address.label

    def locate(self) -> Address:
        return self.address

    def recover(self) -> bool:
        """Called after a request found nobody. True if another try is worthwhile."""
        return False
