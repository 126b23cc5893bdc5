"""Safari 16.4 can't run here, so these hold the product to MDN's record of what it supports."""

import json
import re

import pytest
from playwright.sync_api import expect

from kmeans.experiment.pages import PAGES
from scripts.harness import ROOT

OLDEST = (16, 4)
RECORD = ROOT / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"
REMOVE = """(members) => {
    const owners = members.map(([owner]) => (owner === "Window" ? window : window[owner]));
    for (const [i, [, member]] of members.entries()) {
        for (const holder of [owners[i], owners[i]?.prototype]) {
            Reflect.deleteProperty(holder ?? {}, member.replace("_static", ""));
        }
    }
    const checked = (values) => {
        if (values[1]?.includes("v")) throw new SyntaxError("Invalid flags");
        return values;
    };
    window.RegExp = new Proxy(RegExp, {
        apply: (target, self, values) => Reflect.apply(target, self, checked(values)),
        construct: (target, values, type) => Reflect.construct(target, checked(values), type),
    });
}"""


@pytest.fixture(scope="module")
def record():
    if not RECORD.exists():
        pytest.skip("MDN's data is not installed; run `npm ci`")
    return json.loads(RECORD.read_text("utf-8"))


def is_newer(feature):
    support = feature.get("__compat", {}).get("support", {}).get("safari", {})
    versions = [
        each.get("version_added") for each in (support if isinstance(support, list) else [support])
    ]
    numbers = [re.findall(r"\d+", version) for version in versions if version]
    return bool(support) and not any(each and tuple(map(int, each)) <= OLDEST for each in numbers)


def test_it_works_without_the_scripting_that_came_later(visit, record):
    members = [
        (owner, member)
        for owner, features in (record["api"] | record["javascript"]["builtins"]).items()
        for member, feature in features.items()
        if member != "__compat" and is_newer(feature)
    ]
    members += [("Window", name) for name, feature in record["api"].items() if is_newer(feature)]
    assert {("URLSearchParams", "size"), ("Window", "URLPattern")} <= {*members}
    visitor = visit(None)
    visitor.page.add_init_script(f"({REMOVE})({json.dumps(members)})")
    visitor.open("/?data=moons&seed=3").press("ArrowRight", "s")
    assert visitor.page.evaluate("new URLSearchParams('a=1').size") is None
    visitor.at("data=moons.*seed=3&step=1&spokes=1$")
    visitor.nudge("Seed")
    visitor.at("seed=4")
    star = visitor.page.get_by_test_id("center").first.bounding_box()
    visitor.drag((star["x"] + 15, star["y"] + 15), visitor.spot(0, 0))
    visitor.at("start=")
    visitor.page.get_by_label("Language").select_option("zh-Hans")
    for name in ("分享", "复制"):
        visitor.click(name)
    visitor.sees("已复制")
    visitor.press("Escape")
    for path in PAGES:
        visitor.menu(path)
    visitor.menu("your-data")
    visitor.upload("成绩.csv", b"a,b\n1,1\n1,2\n8,8\n8,9\n")
    visitor.sees("成绩.csv：4 行")
    expect(visitor.page.get_by_test_id("stException")).to_have_count(0)


def test_the_styles_use_nothing_that_came_later(record):
    css = record["css"]
    functions = css["types"] | css["types"]["color"] | css["types"]["gradient"]
    kinds = {
        r"^\s+([a-z][a-z-]+):\s": css["properties"],
        r"\b([a-z-]+)\(": functions,
        r"::?([a-z-]+)": css["selectors"],
        r"@([a-z-]+)": css["at-rules"],
    }
    text = "".join(path.read_text("utf-8") for path in (ROOT / "kmeans").rglob("*.css"))
    assert is_newer(functions["light-dark"])
    assert [
        name
        for pattern, features in kinds.items()
        for name in re.findall(pattern, text, re.MULTILINE)
        if is_newer(features.get(name, {}))
    ] == []
