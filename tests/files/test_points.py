from io import BytesIO, StringIO

import pytest

from kmeans.data import read_image, read_points, read_table
from kmeans.data.photos import SAMPLE_PHOTO


@pytest.mark.parametrize(
    ("text", "points", "names"),
    [
        ("A(2,10) B(2,5)", [[2, 10], [2, 5]], ["A", "B"]),
        ("P1 = (7, 9)\nC1 = (−1, 0.5)", [[7, 9], [-1, 0.5]], ["P1", "C1"]),
        ("（1，1）、（1，2）", [[1, 1], [1, 2]], None),
        ("1 1\n2 3", [[1, 1], [2, 3]], None),
        ("{1, 2, 5}", [[1], [2], [5]], None),
        ("x = (1, 2, 5, 9)", [[1], [2], [5], [9]], None),
    ],
)
def test_points_are_read_as_books_write_them(text, points, names):
    typed = read_points(text)
    assert (typed.X.tolist(), typed.names) == (points, names)


@pytest.mark.parametrize("text", ["", "(1,2) (3)", "one, two", "(1, 1e999)"])
def test_what_is_not_points_gets_an_example(text):
    with pytest.raises(ValueError, match="like this"):
        read_points(text)


@pytest.mark.parametrize("file", [BytesIO(b"a,b\n1,2\n3,5\n"), StringIO("a,b\n1,2\n3,5\n")])
def test_a_table_may_be_an_open_file(file):
    assert read_table(file).frame.to_numpy().tolist() == [[1, 2], [3, 5]]


def test_an_image_may_be_an_open_file_and_anything_else_is_refused():
    with SAMPLE_PHOTO.open("rb") as file:
        assert read_image(file).shape == (512, 512, 3)
    with pytest.raises(ValueError, match="a path, bytes or an open file"):
        read_table([[1, 2]])
