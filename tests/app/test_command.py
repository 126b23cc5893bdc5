import socket
import subprocess
import sys
from ipaddress import IPv4Interface
from types import SimpleNamespace

import psutil
import pytest

from kmeans import __version__, cli
from scripts.harness import APP, ROOT, serving


def command(*arguments):
    return subprocess.run([*APP[:3], *arguments], capture_output=True, text=True, timeout=60)


def test_help_and_version():
    assert command("--version").stdout == f"kmeans-lab {__version__}\n"
    assert "--classroom" in command("--help").stdout


@pytest.mark.parametrize(
    "start", [APP, (sys.executable, "-m", "streamlit", "run", "app.py", "--server.port")]
)
def test_by_default_it_listens_on_loopback_only(start):
    with serving(start) as server:
        sockets = psutil.Process(server.pid).net_connections()
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
        assert "in use" in command("--port", str(server.port)).stderr


def connect(monkeypatch, interfaces, down=()):
    def entry(address):
        network = IPv4Interface(address)
        return SimpleNamespace(
            family=socket.AF_INET, address=str(network.ip), netmask=str(network.netmask)
        )

    status = {name: SimpleNamespace(isup=name not in down) for name in interfaces}
    monkeypatch.setattr(
        psutil, "net_if_addrs", lambda: {n: [entry(a)] for n, a in interfaces.items()}
    )
    monkeypatch.setattr(psutil, "net_if_stats", lambda: status)


@pytest.mark.parametrize("real", ["192.0.2.3/24", "100.70.1.5/16"])
@pytest.mark.parametrize(
    "other",
    [
        {"vboxnet0": "192.168.56.1/24"},
        {"tailscale0": "100.101.1.2/32"},
        {"utun4": "198.18.0.1/16"},
        {"Meta": "198.18.0.1/30"},
        {"vEthernet (WSL)": "172.20.0.1/20"},
        {"Ethernet": "169.254.3.3/16"},
    ],
)
def test_the_real_network_comes_first(monkeypatch, real, other):
    connect(monkeypatch, other | {"Wi-Fi": real})
    assert list(cli.network_addresses().values()) == ["Wi-Fi", *other]


@pytest.mark.parametrize("address", ["192.168.56.1/24", "198.18.0.1/16", "100.101.1.2/10"])
def test_a_virtual_network_with_a_plain_name_is_known_by_its_range(monkeypatch, address):
    connect(monkeypatch, {"以太网 2": address, "WLAN": "192.0.2.3/24"})
    assert next(iter(cli.network_addresses())) == "192.0.2.3"


def test_share_names_a_command_that_this_install_has(monkeypatch, tmp_path):
    monkeypatch.setenv("MAKELEVEL", "1")
    assert cli.classroom_command() == "make run ARGS=--classroom"
    monkeypatch.delenv("MAKELEVEL")
    assert cli.classroom_command() == "python -m kmeans --classroom"
    monkeypatch.setattr(cli, "app_path", lambda: tmp_path / "kmeans" / "site" / "app.py")
    assert cli.classroom_command() == "kmeans-lab --classroom"


@pytest.mark.parametrize("readme", sorted(ROOT.glob("README*.md")))
def test_the_readme_starts_it_the_way_that_opens_a_browser(readme):
    assert "python -m kmeans --classroom" in readme.read_text("utf-8")


def test_classroom_mode_warns_and_names_the_real_network_first(monkeypatch, capsys):
    interfaces = {
        "lo": "127.0.0.1/8",
        "docker0": "192.0.2.1/24",
        "eth0": "192.0.2.2/24",
        "wlan0": "192.0.2.3/24",
    }
    connect(monkeypatch, interfaces, down=["eth0"])
    started = []
    monkeypatch.setattr("streamlit.web.cli.main", started.extend)
    monkeypatch.setattr(cli, "is_taken", lambda port: port == 8501)
    monkeypatch.setenv(cli.CLASSROOM_VARIABLE, "")
    monkeypatch.setattr(sys, "argv", ["kmeans-lab", "--classroom", "--no-browser"])
    cli.main()
    printed = capsys.readouterr().out
    assert "anyone on this network can connect" in printed
    assert "Students open http://192.0.2.3:8502/" in printed
    assert "192.0.2.2" not in printed
    assert "--server.address=0.0.0.0" in started
