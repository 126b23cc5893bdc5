import shutil

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from scripts.harness import APP, ROOT, free_port, serving
from tests.browser.conftest import PHONE

PAGES = ["/?step=3&point=2&truth=1", "/random-starts", "/random-starts?tab=inits", "/choose-k"]
PAGES += ["/your-data?data=wine", "/image-colors", "/lessons?scene=assign&answer=1"]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


def test_a_clicker_alone_drives_the_lessons(visit):
    visitor = visit("/lessons?scene=assign&present=1")
    answer = visitor.page.get_by_test_id("answer")
    expect(visitor.page.get_by_test_id("stSidebar")).to_be_hidden()
    visitor.press("PageDown")
    visitor.at_step(1)
    expect(answer).to_have_count(0)
    visitor.press("PageDown")
    expect(answer).to_contain_text("Center 3")
    visitor.at("answer=1")
    visitor.press("PageDown")
    visitor.at(r"scene=update&present=1$")
    expect(answer).to_have_count(0)
    assert visitor.page.evaluate("document.fullscreenElement !== null")
    visitor.press("?")
    visitor.sees("Play or pause")
    visitor.click("Close")
    visitor.press("p")
    visitor.at(r"scene=update$")
    visitor.click("Open for free play")
    visitor.at(r"\d/\?step=1$")


@pytest.mark.parametrize(("locale", "word"), [("zh-CN", "随机种子"), ("zh-TW", "亂數種子")])
def test_the_browser_chooses_the_language(visit, locale, word):
    visit("/", locale=locale).sees(word)


def test_switching_language_keeps_the_experiment_and_the_step(visit):
    visitor = visit("/?data=moons&k=4&init=plusplus&seed=2")
    visitor.press("ArrowRight", "ArrowRight")
    visitor.at_step(2)
    inertia = visitor.inertia
    visitor.page.get_by_label("Language").select_option("zh-Hant")
    visitor.sees("指派資料點")
    visitor.at("init=plusplus&seed=2&lang=zh-Hant&step=2")
    visitor.sees("你的資料")
    assert visitor.inertia == inertia


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_serious_fault_in_our_markup(visit, scheme):
    if not AXE.exists():
        pytest.skip("axe-core is not installed; run `npm ci`")
    visitor = visit(None, color_scheme=scheme)
    audit = """async () => (await axe.run(".km, [class^=lab-]")).violations
        .filter(({impact}) => ["serious", "critical"].includes(impact))
        .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html}`))"""
    for link in PAGES:
        visitor.open(link).page.add_script_tag(path=AXE)
        assert visitor.page.evaluate(audit) == [], link


def test_every_page_fits_a_phone(visit):
    visitor = visit(None, **PHONE)
    overflow = "(main) => main.scrollWidth - main.clientWidth"
    for link in PAGES:
        assert visitor.open(link).page.get_by_test_id("stMain").evaluate(overflow) == 0, link
    visitor.open("/")
    expect(visitor.page.get_by_role("button", name="Assign points")).to_be_in_viewport(ratio=1)


def test_the_teacher_chooses_the_network_for_the_code_and_the_link(visit, monkeypatch):
    networks = "http://127.0.0.9:8501/ (Wi-Fi)\nhttp://127.0.0.8:8501/ (Ethernet 2)"
    monkeypatch.setenv("KMEANS_LAB_CLASSROOM", networks)
    with serving() as server:
        visitor = visit("/choose-k?data=rings", server.url)
        visitor.click("Share")
        visitor.sees("http://127.0.0.9:8501/choose-k?data=rings&n=300&data_seed=0&k=2")
        code = visitor.page.get_by_alt_text("QR code of the link")
        first = code.get_attribute("src")
        visitor.click("The network that the students are on", "combobox")
        visitor.click("127.0.0.8:8501/ (Ethernet 2)", "option")
        visitor.sees("http://127.0.0.8:8501/choose-k?data=rings")
        expect(code).not_to_have_attribute("src", first)
        visitor.press("Escape")
        visitor.click("Share")
        visitor.sees("http://127.0.0.8:8501/choose-k?data=rings")
        visitor.context.close()


def test_a_socket_from_another_origin_is_refused(server):
    socket = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    with connect(socket, origin=server.url, proxy=None):
        pass
    # Streamlit by itself lets in any origin on loopback.
    with pytest.raises(InvalidStatus, match="403"):
        connect(socket, origin="http://127.0.0.1:1", proxy=None)


def test_the_documented_proxy_serves_it_under_a_sub_path(visit, tmp_path):
    if not (nginx := shutil.which("nginx")):
        pytest.skip("nginx is not installed")
    location = (
        (ROOT / "docs" / "teaching.md").read_text("utf-8").split("```nginx")[1].split("```")[0]
    )
    port = free_port()
    with serving([*APP[:-1], "--base-path", "kmeans", "--port"]) as app:
        folders = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;"
            + "".join(f"{folder}_temp_path {folder};" for folder in folders)
            + f"server {{ listen 127.0.0.1:{port}; {location.replace('8501', str(app.port))} }} }}"
        )
        command = ["sh", "-c", f"exec {nginx} -e stderr -p {tmp_path} -c nginx.conf"]
        with serving(command, port) as proxy:
            visitor = visit("/kmeans/your-data?k=2", proxy.url)
            visitor.upload("t.csv", b"a,b\n1,1\n1,2\n8,8\n8,9\n")
            visitor.sees("t.csv: 4 rows")
            assert b"Cluster" in visitor.download("Centers (CSV)").read_bytes()
            visitor.click("Step through this run")
            visitor.at(r"/kmeans/?\?data=upload")
            visitor.at_step(0)
            visitor.open("/kmeans?step=2").at_step(2)
            visitor.context.close()
