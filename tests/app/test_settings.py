import random
from dataclasses import fields, replace

import numpy as np
import pytest

from kmeans.experiment import memory
from kmeans.experiment.link import read_link, write_link
from kmeans.experiment.runs import affordable, restarts_of
from kmeans.experiment.settings import FIELDS, RUN, TEXTBOOK, Settings, changed, suggested
from kmeans.experiment.space import space_of, usable
from kmeans.experiment.uploads import Upload
from kmeans.experiment.values import fits_in_link, read_centers
from kmeans.ui.parts.data_entry import MAX_DRAWN
from scripts.harness import ROOT
from tests.app.links import random_query


def test_a_bare_link_is_the_textbook_run_and_any_word_on_the_start_draws_one():
    assert read_link({}) == (TEXTBOOK, [])
    assert write_link(TEXTBOOK, "") == {}
    assert read_link({"step": "4"})[0].start == TEXTBOOK.start
    assert read_link({"seed": "0"})[0].start is None


def test_a_stored_link_with_typed_points_opens():
    settings, refused = read_link(
        {"data": "typed", "table": "eJwz1DHkMtQx5jLRMQIACpMBxQ", "start": "1,1;4,2"}
    )
    assert (space_of(settings).Z.tolist(), settings.k, refused) == ([[1, 1], [1, 3], [4, 2]], 2, [])


@pytest.mark.parametrize("seed", range(40))
def test_a_written_link_reads_back_as_the_same_experiment(seed):
    settings = read_link(random_query(random.Random(seed)))[0]
    settings = settings if settings.data == "typed" else replace(settings, table="")
    settings = settings if settings.data == "upload" else replace(settings, upload=None)
    again, refused = read_link(write_link(settings, "random-starts"))
    assert (again.key((*RUN, "starts", "lang")), refused) == (
        settings.key((*RUN, "starts", "lang")),
        [],
    )


def test_every_setting_has_a_documented_link_parameter():
    assert {field.name for field in fields(Settings)} == FIELDS.keys()
    manual = (ROOT / "docs" / "links.md").read_text("utf-8")
    assert [name for name in FIELDS if f"`{name}`" not in manual] == []


def test_unusable_values_fall_back_one_by_one():
    huge = FIELDS["table"].values.write("1,2\n" * 1_000_000)
    settings, refused = read_link({"data": "GRID", "k": "0", "tol": "nan", "table": huge, "x": "1"})
    assert settings == suggested("grid")
    assert [text.split("=")[0] for text in refused] == ["k", "tol", "table"]


@pytest.mark.parametrize(
    "text", ["1,2;-3,4.5", "(1, 2) (−3, 4.5)", "1 2\n-3 4.5", "１，2；-3，4.5；"]
)
def test_centers_are_read_as_people_type_them(text):
    assert read_centers(text, 2) == ((1, 2), (-3, 4.5))


@pytest.mark.parametrize("text", ["", "1,2;3", "a,b", "nan,1", "inf,1", "1,1;" * 21])
def test_bad_centers_get_an_example(text):
    with pytest.raises(ValueError, match="like this"):
        read_centers(text)


def test_a_lone_row_is_one_center_in_a_link_and_several_on_a_line():
    assert read_centers("1,2,3,4") == ((1, 2, 3, 4),)
    assert read_centers("3, 4", 1) == read_centers("3;4") == ((3,), (4,))
    assert read_centers("A1(2,10) B1(5,8)", 2) == ((2, 10), (5, 8))


def test_the_fullest_drawing_fits_in_a_link():
    points = np.random.default_rng(0).uniform(0, 100, (MAX_DRAWN, 2))
    assert fits_in_link("".join(f"{x:.1f},{y:.1f}\n" for x, y in points))


@pytest.mark.parametrize("change", [{"k": 5}, {"init": "greedy"}, {"seed": 1}])
def test_the_start_controls_draw_a_start_and_keep_the_points(change):
    after = changed(TEXTBOOK, **change)
    assert after.start is None
    assert np.array_equal(space_of(after).Z, space_of(TEXTBOOK).Z)


@pytest.mark.parametrize("change", [{"n": 500}, {"data_seed": 1}, {"standardize": True}])
def test_other_controls_keep_placed_centers(change):
    assert changed(TEXTBOOK, **change).start == TEXTBOOK.start


def test_new_data_suggests_n_and_k_unless_the_visitor_set_them():
    assert changed(TEXTBOOK, data="grid") == suggested("grid")
    assert changed(changed(TEXTBOOK, k=7), data="grid") == suggested("grid", k=7)


def test_choosing_the_textbook_example_brings_back_the_worked_one():
    elsewhere = changed(changed(TEXTBOOK, data="blobs"), k=7, seed=4, max_iter=2)
    assert changed(elsewhere, data="textbook") == TEXTBOOK


@pytest.mark.parametrize(
    ("table", "standardize", "cause"),
    [
        ("a,b\n1,1e300\n2,2e300\n5,7e300\n", None, "“b” has values beyond"),
        ("a,b\n1e-200,1\n2e-200,5\n9e-200,3\n", True, "“a” varies by less"),
        ("a\n1e-200\n2e-200\n9e-200\n", False, "“a” varies by less"),
        ("a\n0\n1e-200\n1\n", False, "only 2 distinct points"),
    ],
)
def test_extreme_values_get_a_message_with_the_cause(table, standardize, cause):
    assert cause in usable(Settings(data="typed", table=table, standardize=standardize))[1][0]


def test_k_gives_way_to_the_distinct_points():
    settings, notes = usable(Settings(data="typed", table="1\n1\n1\n5\n5\n", k=3))
    assert settings.k == 2
    assert "only 2 distinct points" in notes[0]


@pytest.mark.parametrize(
    ("table", "standardized"),
    [
        ("height,weight\n1.6,50\n1.8,70\n1.7,90\n", True),
        ("math,art\n60,50\n90,70\n75,90\n", False),
        ("1,1\n1,3\n4,2\n10,1\n10,2\n10,3\n", False),
        ("1.6,50\n1.8,70\n1.7,90\n", True),
    ],
)
def test_unlike_scales_are_standardized_by_default(table, standardized):
    assert space_of(Settings(data="typed", table=table)).standardized == standardized


def test_uploads_with_one_name_never_share_a_result():
    first, second = (Upload("a.csv", content) for content in (b"v\n1\n5\n2\n", b"v\n7\n3\n9\n"))
    spaces = [space_of(Settings(data="upload", upload=upload)) for upload in (first, second)]
    assert [space.Z.ravel().tolist() for space in spaces] == [[1, 5, 2], [7, 3, 9]]


def test_the_cache_forgets_the_least_recent_results():
    calls = []
    compute = memory.remembered("seed")(lambda settings: calls.append(settings.seed) or "done")
    for seed in [0, 0, *range(1, memory.MAX_ENTRIES + 1), 0]:
        compute(Settings(seed=seed))
    assert calls.count(0) == 2


def test_large_work_is_scaled_down(monkeypatch):
    assert affordable(np.empty((450, 2)), 9, 5000) == 5000
    monkeypatch.setattr("kmeans.experiment.runs.WORK_LIMIT", 450 * 9 * 30)
    assert len(restarts_of(suggested("grid", starts=4999))) == 30
