from launcher.client.address import Address
from tests.support.journey_steps import mark


def submit(launcher, task, **fields):
    launcher.click(task)
    for name, text in fields.items():
        launcher.fill(name, text)
    launcher.click("submitAccount")


def test_a_guest_becomes_an_account_that_works_elsewhere_until_deleted(launchers, server):
    ann, laptop = launchers("Ann", server), launchers("Laptop", server)
    ann.click("play-tictactoe")
    table = ann.table()
    mark(table, 4)
    table.click("resign")
    ann.click("confirm")
    table.wait_for_text("resigned")

    ann.click("nav-profile")
    ann.fill("displayName", "Анна")
    ann.click("saveName")
    ann.wait_for_text("Others now see you as Анна.")
    submit(ann, "register", accountName="ann", password="short")
    ann.wait_for_text("8", "accountProblem")
    assert not ann.find("plainHttpWarning")
    ann.fill("password", "first password")
    ann.click("submitAccount")
    ann.wait_for_text("Signed in as ann")
    submit(ann, "changePassword", password="first password", newPassword="second password")
    ann.wait_for_text("Password changed.")
    ann.click("signOut")
    ann.wait_for_text("No games yet")

    laptop.click("nav-profile")
    submit(laptop, "signIn", accountName="ann", password="first password")
    laptop.wait_for("accountProblem")
    laptop.fill("password", "second password")
    laptop.click("submitAccount")
    laptop.wait_for_text("Lost", "historyEntry")
    laptop.wait_for_text("Анна")
    submit(laptop, "delete", password="second password")
    laptop.wait_for_text("Guest", "identity")
    laptop.wait_for_text("No games yet")


def test_plain_http_to_another_machine_warns_before_a_password(launchers, server, monkeypatch):
    monkeypatch.setattr(Address, "exposes_passwords", True)
    ann = launchers("Ann", server)
    ann.click("nav-profile")
    ann.click("signIn")
    ann.wait_for_text("plain HTTP", "plainHttpWarning")
