import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.cluster import KMeans

from kmeans.core.palette import paint, reduce_colors
from kmeans.data.images import read_image
from kmeans.data.photos import SAMPLE_PHOTO

PHOTO = read_image(SAMPLE_PHOTO)[::2, ::2]


def squared_distances(pixels, palette):
    return ((pixels[:, :, None].astype(int) - palette) ** 2).sum(axis=-1)


@pytest.mark.parametrize("k", [1, 2, 16, 64])
def test_every_figure_is_true_of_all_pixels(k):
    result = reduce_colors(PHOTO, k)
    distances = squared_distances(PHOTO, result.palette)
    assert result.palette.shape == (k, 3)
    assert result.palette.dtype == result.indices.dtype == np.uint8
    assert_array_equal(
        np.take_along_axis(distances, result.indices[..., None], 2)[..., 0], distances.min(2)
    )
    assert result.inertia == distances.min(axis=2).sum()
    assert_allclose(result.shares, np.bincount(result.indices.ravel()) / result.indices.size)
    assert (np.diff(result.shares) <= 0).all()


def test_j_is_no_worse_than_scikit_learns():
    X = PHOTO.reshape(-1, 3).astype(float)
    theirs = np.median([KMeans(16, random_state=seed).fit(X).inertia_ for seed in range(3)])
    assert reduce_colors(PHOTO, 16).inertia <= theirs


def test_the_history_sharpens_into_the_palette_and_keeps_its_numbering():
    result = reduce_colors(PHOTO, 8)
    first, *_between, before_last, last = result.history
    assert_array_equal(last, result.palette)
    assert squared_distances(PHOTO, first).min(axis=2).sum() > result.inertia
    assert 0 < np.abs(last.astype(int) - before_last).max() < 5


@pytest.mark.parametrize(("colors", "k"), [(1, 2), (3, 3), (5, 64), (256, 256)])
def test_an_image_with_few_colors_comes_back_unchanged(colors, k):
    palette = np.random.default_rng(0).integers(256, size=(colors, 3), dtype=np.uint8)
    pixels = np.resize(palette, (20, 30, 3))
    result = reduce_colors(pixels, k)
    assert_array_equal(result.palette[result.indices], pixels)
    assert (len(result.palette), result.inertia) == (colors, 0)


def test_a_faint_image_still_gets_k_colors():
    pixels = np.random.default_rng(0).integers(96, 112, size=(200, 200, 3), dtype=np.uint8)
    assert len(np.unique(reduce_colors(pixels, 64).palette, axis=0)) == 64


@pytest.mark.parametrize(("k", "bits"), [(2, 1), (4, 2), (5, 3)])
def test_sizes_count_the_palette(k, bits):
    result = reduce_colors(PHOTO[:10, :20], k)
    assert (result.bits_before, result.bits_after) == (200 * 24, 200 * bits + k * 24)


def test_the_seed_decides_the_start():
    first, again, other = (reduce_colors(PHOTO, 8, seed=seed).history[0] for seed in (0, 0, 50))
    assert_array_equal(first, again)
    assert (first != other).any()


def test_progress_rises_to_one_and_can_cancel():
    fractions = []
    reduce_colors(PHOTO, 4, progress=fractions.append)
    assert fractions == sorted(fractions)
    assert fractions[0] < fractions[-1] == 1
    with pytest.raises(ZeroDivisionError):
        reduce_colors(PHOTO, 4, progress=lambda _fraction: 1 / 0)


def test_pixels_may_be_a_list():
    result = reduce_colors([[[255, 0, 0], [255, 0, 0], [0, 0, 9]]], 2)
    assert (result.palette.tolist(), result.indices.tolist()) == (
        [[255, 0, 0], [0, 0, 9]],
        [[0, 0, 1]],
    )


def test_paint_does_not_wrap_around_in_uint8():
    palette = np.array([[0, 0, 0], [17, 17, 17]], np.uint8)
    assert paint(np.array([[[16, 16, 16], [1, 1, 1]]], np.uint8), palette).tolist() == [[1, 0]]


@pytest.mark.parametrize(
    ("pixels", "k", "cause"),
    [
        (PHOTO / 255, 4, "whole numbers"),
        ([[[0, 0, 256]]], 4, "from 0 to 255"),
        (PHOTO[..., 0], 4, "shape"),
        (PHOTO[:0], 4, "shape"),
        (PHOTO, 0, "at least 1"),
        (PHOTO, 257, "at most 256"),
    ],
)
def test_bad_input(pixels, k, cause):
    with pytest.raises(ValueError, match=cause):
        reduce_colors(pixels, k)
