from PySide6.QtGui import QDesktopServices, QGuiApplication

from launcher.client.address import Address
from tests.support.commands import cavoke
from tests.support.journey_steps import mark
from tests.support.server_process import ServerProcess
from tests.support.sign_on_provider import Provider, visit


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


def test_signing_in_through_the_browser_until_the_operator_bans(launchers, tmp_path, monkeypatch):
    links = []
    monkeypatch.setattr(
        QDesktopServices, "openUrl", lambda url: links.append(url) or len(links) > 1
    )

    def next_link(button):
        count = len(links)
        ann.click(button)
        ann.wait(lambda: len(links) > count, "the browser to open")
        return links[-1].toEncoded().toStdString()

    with Provider() as provider, ServerProcess(tmp_path, **provider.settings) as server:
        ann = launchers("Ann", server)
        ann.click("nav-profile")
        link = next_link("browser")
        ann.wait_for_text("No browser opened", "browserSignIn")
        ann.click("copySignInLink")
        assert QGuiApplication.clipboard().text() == link
        ann.click("cancelSignIn")
        ann.wait_until_gone("browserSignIn")

        assert "declined" in visit(next_link("browser")).text
        ann.wait_for_text("declined", "browserSignIn")
        assert "You are signed in" in visit(next_link("retrySignIn"), sub="annika").text
        ann.wait_for_text("Signed in as annika@club.test", "identity")
        assert ann.find("signOut") and not ann.find("changePassword")

        ann.click("nav-catalog")
        ann.click("play-tictactoe")
        table = ann.table()
        mark(table, 4)
        cavoke("admin", "ban", "annika", "--reason", "Rude", "--data-dir", tmp_path / "data")
        table.wait_for_text("You are banned from this server: Rude")
        ann.click("nav-profile")
        ann.wait_for_text("You are banned from this server: Rude")
