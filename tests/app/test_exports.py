from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from kmeans.data import read_table
from kmeans.experiment.runs import run_of
from kmeans.experiment.settings import TEXTBOOK, Settings, suggested
from kmeans.experiment.uploads import Upload
from kmeans.exports import results
from kmeans.exports.animation import animation
from kmeans.exports.script import script
from kmeans.view.looks import LOOKS

AWKWARD = Upload("it's\n.csv", b"""a'b,"=c""\n)",Size\n1,100,3\n2,300,1\n9,250,4\n8,900,1\n""")
GAPS = Settings(
    data="typed", table="x,y,note\n1,1,\n2,NA,a\n3,1,b\n9,9,c\n11,9,\n", k=2, init="greedy"
)


@pytest.mark.parametrize(
    "settings",
    [
        TEXTBOOK,
        GAPS,
        suggested("blobs", n=700, blobs=7, spread=2.0, data_seed=4, seed=9, max_iter=2),
        suggested("wine", columns=(0, 4, 12), init="plusplus", tol=0.1),
        suggested("faithful", start=((2.0, 50.0), (90.0, 900.0)), empty="relocate"),
        Settings(data="upload", upload=AWKWARD, k=2, header=True),
    ],
)
def test_the_script_prints_the_same_J(settings, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / AWKWARD.name).write_bytes(AWKWARD.content)
    exec(script(settings), {})
    assert capsys.readouterr().out == f"J = {run_of(settings).inertia}\n"


def test_the_arrays_give_back_J_at_every_step():
    saved = np.load(BytesIO(results.steps_npz(TEXTBOOK)))
    X, R, mu = saved["X"], saved["R"], saved["mu"]
    assert (R.shape, R[0].any(), saved["phase"][1]) == ((14, 100, 3), False, "assign")
    J = (R * ((X[None, :, None] - mu[:, None]) ** 2).sum(axis=3)).sum(axis=(1, 2))
    assert J[1:] == pytest.approx(saved["J"][1:])
    assert read_table(results.history_csv(TEXTBOOK)).frame["J"][1:].tolist() == pytest.approx(J[1:])


def test_rows_with_a_gap_are_exported_and_centers_are_in_the_datas_units():
    assert run_of(GAPS).inertia == 4
    clusters = read_table(results.rows_csv(GAPS)).frame["Cluster"]
    assert clusters.isna().tolist() == [False, True, False, False, False]
    centers = read_table(results.centers_csv(replace(GAPS, standardize=True))).frame
    assert np.allclose(centers.sort_values("x")[["Size", "x", "y"]], [[2, 2, 1], [2, 10, 9]])


def test_the_animation_starts_gray_and_ends_in_color():
    gif = Image.open(BytesIO(animation(TEXTBOOK)))
    orange = np.array(list(bytes.fromhex(LOOKS[1].color[1:])))
    counts = []
    for frame in (0, gif.n_frames - 1):
        gif.seek(frame)
        counts.append((np.abs(np.array(gif.convert("RGB")) - orange).sum(axis=2) < 40).sum())
    assert gif.n_frames > 14
    assert counts[1] > 3 * counts[0] > 0
