import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from kmeans import __version__, cli
from scripts.harness import APP, serving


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


def test_classroom_mode_warns_and_names_the_real_network_first(monkeypatch, capsys):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "192.0.2.1",
        "eth0": "192.0.2.2",
        "wlan0": "192.0.2.3",
    }
    addresses = {
        n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in interfaces.items()
    }
    status = {name: SimpleNamespace(isup=name != "eth0") for name in interfaces}
    started = []
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: status)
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
