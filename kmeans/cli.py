"""The `kmeans-lab` command."""

import argparse
import ipaddress
import os
import socket
import threading
import time
import webbrowser
from pathlib import Path

import psutil

from kmeans import __version__

CLASSROOM_VARIABLE = "KMEANS_LAB_CLASSROOM"
LOOPBACK = "127.0.0.1"
FIRST_PORT = 8501
# Bridges, tunnels and proxies have addresses too, but students can't reach them.
VIRTUAL_NAMES = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "vnic"),
    *("utun", "tun", "tap", "ppp", "wg", "tailscale", "zt", "zerotier", "clash", "mihomo"),
)
# Windows calls many of them just "Ethernet 2". These are the ranges of VirtualBox's host-only
# network, of Tailscale, and of proxies that make up addresses.
VIRTUAL_RANGES = ("192.168.56.0/24", "100.64.0.0/10", "198.18.0.0/15")
# A network with a longer prefix than this has no room for a class.
LONGEST_PREFIX = 29


def app_path() -> Path:
    """A wheel carries the app inside the package; a checkout has it beside the package."""
    package = Path(__file__).parent
    installed = package / "site" / "app.py"
    return installed if installed.exists() else package.parent / "app.py"


def classroom_command() -> str:
    """For the way that this process was started."""
    if app_path().parent.name == "site":
        return "kmeans-lab --classroom"
    is_made = "MAKELEVEL" in os.environ
    return "make run ARGS=--classroom" if is_made else "python -m kmeans --classroom"


def network_addresses() -> dict[str, str]:
    """This machine's IPv4 addresses and their interfaces, the likeliest classroom first."""
    is_up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = {
        ipaddress.IPv4Interface(f"{entry.address}/{entry.netmask or 24}"): name
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in is_up and entry.family == socket.AF_INET
    }

    def doubts(address: ipaddress.IPv4Interface) -> int:
        is_virtual = found[address].lower().startswith(VIRTUAL_NAMES)
        is_tiny = address.network.prefixlen > LONGEST_PREFIX
        is_in_range = any(address in ipaddress.ip_network(each) for each in VIRTUAL_RANGES)
        # A real network can lie in one of the ranges, so they count for less.
        return 2 * (is_virtual or is_tiny or address.is_link_local) + is_in_range

    return {str(each.ip): found[each] for each in sorted(found, key=doubts) if not each.is_loopback}


def is_taken(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def _open_when_ready(port: int, link: str) -> None:
    while not is_taken(port):
        time.sleep(0.1)
    webbrowser.open(link)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("kmeans-lab", description="See how k-means works.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--port", type=int, help=f"default: the first free one from {FIRST_PORT}")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--classroom", action="store_true", help="let anyone on the local network connect"
    )
    parser.add_argument("--base-path", default="", help="serve under this path, behind a proxy")
    return parser


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    port = options.port
    if port is None:
        port = next(free for free in range(FIRST_PORT, 2**16) if not is_taken(free))
    elif not 0 < port < 2**16:
        parser.error("the port must be between 1 and 65535")
    elif is_taken(port):
        parser.error(f"port {port} is in use; choose another with --port")
    path = f"/{options.base_path.strip('/')}".rstrip("/")
    here = f"http://localhost:{port}{path}/"
    lines = [f"K-Means Lab is at {here}  (Ctrl+C stops it)"]

    if options.classroom:
        networks = network_addresses().items()
        links = [f"http://{address}:{port}{path}/ ({name})" for address, name in networks]
        if not links:
            parser.error("this machine is on no network; join one, or turn on its hotspot")
        os.environ[CLASSROOM_VARIABLE] = "\n".join(links)
        lines += [
            "Classroom mode: anyone on this network can connect, with no password.",
            f"Students open {links[0]}",
            *(f"  or, on another of this machine's networks, {link}" for link in links[1:]),
        ]
    print("\n".join(lines), flush=True)
    if not options.no_browser:
        threading.Thread(target=_open_when_ready, args=(port, here), daemon=True).start()

    # Each visitor has a thread already; more threads inside NumPy only fight over the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imported last, so that --help answers at once.
    from streamlit.web.cli import main as streamlit

    streamlit(
        [
            *("run", str(app_path())),
            f"--server.address={'0.0.0.0' if options.classroom else LOOPBACK}",
            f"--server.port={port}",
            f"--server.baseUrlPath={path.lstrip('/')}",
            "--server.headless=true",
            "--logger.hideWelcomeMessage=true",
            "--logger.level=warning",
        ]
    )
