"""A user, as the server keeps them."""

from pydantic import BaseModel, Field

from launcher.server.records import new_id


class UserRecord(BaseModel):
    id: str = Field(default_factory=new_id)
    display_name: str
    # False for a user who exists only because an open server trusted `user_id`.
    needs_token: bool = True
    account_name: str = ""
    password_hash: str = ""
    # Set for an account that a single sign-on provider vouches for.
    subject: str | None = None
    deleted: bool = False
    banned_at: float | None = None
    ban_reason: str = ""
    # A change is stored only over the revision that it was made from.
    revision: int = 0

    @property
    def is_shut_out(self) -> bool:
        return self.deleted or self.banned_at is not None
