"""Computers, home routers and an internet, as network namespaces with no route out."""

import subprocess
import uuid
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.systems import skip_for_lack

RELAY_ADDRESS = "198.51.100.1"
_NAT = """
table ip home {
    chain out { type nat hook postrouting priority srcnat; oifname "wan" masquerade; }
    chain through {
        type filter hook forward priority filter; iifname "wan" ct state new drop;
    }
}
"""


class Computer:
    def __init__(self, name):
        self.name = name
        # Put before a command, to run it there.
        self.prefix = ["ip", "netns", "exec", name]

    def ip(self, *commands):
        batch = "\n".join(commands).encode()
        subprocess.run(["ip", "-n", self.name, "-batch", "-"], input=batch, check=True)

    def cable(self, port, other, other_port):
        self.ip(f"link add {port} type veth peer name {other_port} netns {other.name}")
        self.ip(f"link set {port} up")
        other.ip(f"link set {other_port} up")

    def move_to(self, address):
        """Its router is number 1 of the same network."""
        router = address.rpartition(".")[0] + ".1"
        self.ip(
            "address flush dev eth0 scope global",
            f"address add {address}/24 dev eth0",
            f"route add default via {router}",
        )

    @contextmanager
    def capturing(self, port, path):
        command = ["tcpdump", "-Z", "root", "--immediate-mode", "-U", "-i", port, "-w", path]
        with subprocess.Popen([*self.prefix, *command], stderr=subprocess.PIPE) as tcpdump:
            try:
                assert b"listening on" in tcpdump.stderr.readline()
                yield Capture(path)
            finally:
                tcpdump.terminate()


class Capture:
    def __init__(self, path):
        self._path = Path(path)

    def holds(self, texts):
        packets = self._path.read_bytes()
        return [text for text in texts if text.encode() in packets]

    def packets(self, condition):
        """A line for each that meets tcpdump's `condition`."""
        command = ["tcpdump", "-Z", "root", "-n", "-q", "-r", self._path, condition]
        return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()


class Networks(ExitStack):
    def computer(self):
        computer = Computer(f"cavoke-{uuid.uuid4().hex[:8]}")
        try:
            subprocess.run(["ip", "netns", "add", computer.name], check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            skip_for_lack("Making network namespaces takes Linux, iproute2 and root.")
        self.callback(subprocess.run, ["ip", "netns", "delete", computer.name], check=True)
        computer.ip("link set lo up")
        return computer

    def internet(self):
        """All that the homes' routers can reach, which is this one computer and each other."""
        internet = self.computer()
        internet.ip(
            "link add net type bridge", f"address add {RELAY_ADDRESS}/24 dev net", "link set net up"
        )
        return internet

    def home(self, internet, number):
        """A computer at 192.168.NUMBER.2, behind a router that lets nothing in unasked."""
        router, computer = self.computer(), self.computer()
        router.cable("wan", internet, f"home{number}")
        internet.ip(f"link set home{number} master net")
        router.cable("lan", computer, "eth0")
        router.ip(
            f"address add 198.51.100.{10 + number}/24 dev wan",
            f"address add 192.168.{number}.1/24 dev lan",
            f"route add default via {RELAY_ADDRESS}",
        )
        forward = "echo 1 > /proc/sys/net/ipv4/ip_forward && nft -f -"
        subprocess.run([*router.prefix, "sh", "-c", forward], input=_NAT.encode(), check=True)
        computer.move_to(f"192.168.{number}.2")
        return computer
