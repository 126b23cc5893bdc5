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
# Bridges and tunnels have addresses too, but students can't reach them.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "utun", "tun")


def app_path() -> Path:
    """A wheel carries the app inside the package; a checkout has it beside the package."""
    package = Path(__file__).parent
    installed = package / "site" / "app.py"
    return installed if installed.exists() else package.parent / "app.py"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks, the likeliest to be the classroom's first."""
    is_up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.lower().startswith(VIRTUAL), ipaddress.ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in is_up and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local))
    return [str(address) for _virtual, address in found if not address.is_loopback]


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
        links = [f"http://{address}:{port}{path}" for address in network_addresses()]
        if not links:
            parser.error("this machine is on no network; join one, or turn on its hotspot")
        os.environ[CLASSROOM_VARIABLE] = links[0]
        lines += [
            "Classroom mode: anyone on this network can connect, with no password.",
            f"Students open {links[0]}/",
            *(f"  or, on another of this machine's networks, {link}/" for link in links[1:]),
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
