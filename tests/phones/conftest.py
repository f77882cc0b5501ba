import pytest

from tests.support.phone import UPRIGHT, Phone


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with Phone(tmp_path_factory.mktemp("chromium")) as phone:
        yield phone


@pytest.fixture
def phone(browser):
    """One that has never been to any room. An error in its console fails the test."""
    browser.turn(UPRIGHT)
    # Things are then where they will stay, so a tap cannot miss.
    browser.prefer(reduced_motion=True)
    yield browser
    complaints = browser.complaints()
    browser.forget()
    assert complaints == []
