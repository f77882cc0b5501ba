import pytest

from launcher.packages import limits


@pytest.fixture(autouse=True)
def time_for_schemas(monkeypatch):
    """A busy machine must not use up the limit. Its own test sets a short one."""
    monkeypatch.setattr(limits, "MAX_SCHEMA_SECONDS", 50)
