"""Programs that some tests need: nginx and Chromium."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import trustme

from launcher.system.folders import RESOURCES
from tests.support.ports import reserved_port
from tests.support.systems import skip_for_lack
from tests.support.waiting import wait_for


def program(*names):
    """The path of the first that is installed. Without one the test skips, or in CI fails."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    if found := next(filter(None, (shutil.which(name, path=path) for name in names)), None):
        return found
    return skip_for_lack(f"{names[0]} is not installed.")


def write_certificates(folder):
    """fullchain.pem and privkey.pem for 127.0.0.1. Returns the file of their authority."""
    authority = trustme.CA()
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")
    authority.cert_pem.write_to_path(folder / "authority.pem")
    return str(folder / "authority.pem")


@contextmanager
def nginx(folder, server):
    """Runs the nginx file that operators are given, with only its ports and paths changed."""
    command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    port = reserved_port()
    site = (RESOURCES / "deploy" / "nginx.conf").read_text()
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8080": f"127.0.0.1:{server.port}",
        "/etc/ssl/cavoke": folder.as_posix(),
        "/var/log/nginx": folder.as_posix(),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; {scratch}\n{site} }}",
        encoding="utf-8",
    )
    process = subprocess.Popen(command)

    def answers():
        assert process.poll() is None, "nginx did not start"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    try:
        wait_for(answers, "nginx to listen")
        yield f"https://127.0.0.1:{port}/cavoke"
    finally:
        process.terminate()
        process.wait(30)


def chromium(folder):
    """Use as a context manager. With both paths given, Selenium downloads nothing."""
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser", "google-chrome")
    options.accept_insecure_certs = True
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    flags = ["headless", "no-first-run", "no-proxy-server", f"user-data-dir={folder}"]
    flags += ["accept-lang=en-US,en"]
    flags += ["host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    unwanted = ("gpu", "quic", "background-networking", "component-update", "sync", "dev-shm-usage")
    flags += [f"disable-{feature}" for feature in unwanted]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("no-sandbox")
    for flag in flags:
        options.add_argument(f"--{flag}")
    return webdriver.Chrome(
        options, webdriver.ChromeService(program("chromedriver"), reserved_port())
    )
