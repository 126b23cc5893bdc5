"""What the architecture promises, and the linters can't see."""

import ast
import json
import re
import shutil
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from kmeans.numbering import figure, percent
from scripts.harness import ROOT
from scripts.web import BUNDLES, WEB, bundle, types_js


def test_a_film_is_made_from_a_run_with_numpy_alone():
    program = """
import sys
before = {*sys.modules}
import kmeans
from kmeans.data import load_dataset, read_points
from kmeans.embed.session import Session
from kmeans.player.payload import pack
assert pack("player", Session(kmeans.fit(load_dataset("grid").X, 9)).film())
loaded = {name.split(".")[0] for name in {*sys.modules} - before} - sys.stdlib_module_names
print(*sorted(name for name in loaded if "cython" not in name and not name.startswith("_")))
"""
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT
    )
    assert result.stdout.split() == ["kmeans", "numpy"], result.stderr


def test_importing_allocates_no_large_block():
    program = """
import numpy.random, tracemalloc
tracemalloc.start()
import kmeans
now, peak = tracemalloc.get_traced_memory()
print(peak - now)
"""
    assert int(subprocess.check_output([sys.executable, "-c", program], cwd=ROOT)) < 4e6


def test_the_browsers_types_agree_with_pythons():
    assert (WEB / "types.js").read_text("utf-8") == types_js(), "run `make web`"


@pytest.mark.parametrize("path", BUNDLES)
def test_the_bundle_is_up_to_date(path):
    if not (ROOT / "node_modules" / ".bin" / "esbuild").exists():
        pytest.skip("esbuild is not installed; run `npm ci`")
    assert path.read_bytes() == bundle(BUNDLES[path]), "run `make web`"


def scripts_with(pattern):
    files = WEB.rglob("*.js")
    return {str(f.relative_to(WEB)) for f in files if re.search(pattern, f.read_text("utf-8"))}


def test_one_file_touches_plotlys_private_parts():
    assert scripts_with(r"\b_(fullLayout|offset|length)|l2p|p2l|\.trace\$?\{?\w+ ") == {
        "plot/plotly.js"
    }


def test_only_hosts_know_the_address_and_the_windows_keys_and_size():
    found = scripts_with(r'\blocation\.|(?<!this\.)\bhistory[.\[]|"keydown"|innerHeight|svh')
    assert {name.split("/")[0] for name in found} == {"hosts"}


def test_a_class_or_constant_has_one_meaning():
    names = Counter()
    for path in (ROOT / "kmeans").rglob("*.py"):
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef):
                names[node.name] += 1
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                stored = (
                    n for n in ast.walk(node) if isinstance(getattr(n, "ctx", None), ast.Store)
                )
                names.update(name.id for name in stored if isinstance(name, ast.Name))
    assert [name for name, count in names.items() if count > 1 and name[0].isupper()] == []


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((627.5383,), "627.538"),
        ((16,), "16"),
        ((1234567.8, 4), "1,234,568"),
        ((-0.125, 2), "−0.13"),
        ((79, 4, 53), "79.00"),
        ((-1e-9, 4, 5), "0.000"),
        ((2.5e-7,), "2.5e−7"),
        ((1.7000000000012e18, 4, 9e6), "1.700000000001200e18"),
    ],
)
def test_numbers_are_written_as_on_the_board(arguments, text):
    assert figure(*arguments) == text


def test_a_share_is_never_rounded_to_all_or_nothing():
    assert [percent(share) for share in (0, 0.0004, 0.18, 0.9996, 1)] == [
        "0%",
        "0.04%",
        "18%",
        "99.96%",
        "100%",
    ]


def test_the_browser_writes_numbers_as_python_does():
    if not (node := shutil.which("node")):
        pytest.skip("Node.js is not installed")
    random = np.random.default_rng(0)
    values = [0, 0.5, 2.5, 999.95, 1e-5, 1e12, *(random.integers(-4000, 4000, 300) / 8).tolist()]
    values += (random.normal(size=2000) * 10.0 ** random.integers(-20, 20, 2000)).tolist()
    cases = [
        (value, scale, int(random.integers(1, 7)))
        for value in values
        for scale in (None, value, abs(value) * 10.0 ** int(random.integers(-6, 4)), 1)
    ]
    program = f"""
        import {{ figure }} from "{(WEB / "numbers.js").as_uri()}";
        import {{ json }} from "node:stream/consumers";
        const cases = await json(process.stdin);
        const write = ([value, scale, digits]) => figure(value, scale ?? undefined, digits);
        console.log(JSON.stringify(cases.map(write)));
    """
    command = [node, "--input-type=module", "-e", program]
    written = json.loads(subprocess.check_output(command, input=json.dumps(cases).encode()))
    assert written == [figure(value, digits, scale) for value, scale, digits in cases]
