import doctest
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_examples_in_the_manual_give_what_it_says():
    failed, attempted = doctest.testfile(
        str(MANUAL), False, optionflags=doctest.NORMALIZE_WHITESPACE, encoding="utf-8"
    )
    assert attempted > 0
    assert failed == 0
