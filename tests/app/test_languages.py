from string import Formatter

import pytest

import kmeans
from kmeans.experiment.films import film_of
from kmeans.experiment.settings import TEXTBOOK, Settings
from kmeans.experiment.space import space_of
from kmeans.exports.results import centers_csv
from kmeans.i18n import best_language, language
from scripts.catalogs import TRANSLATED, read, template


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def last(forms):
    return forms if isinstance(forms, str) else forms[-1]


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_catalog_is_complete_and_keeps_every_placeholder(code):
    messages = [message for message in read(code) if message.id]
    wanted = {last(message.id) for message in template() if message.id}
    assert {last(m.id) for m in messages if last(m.string) and not m.fuzzy} == wanted
    assert [
        m.id for m in messages if placeholders(last(m.id)) != placeholders(last(m.string))
    ] == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("zh-Hans", ["分类", "重启", "資料"]),
        ("zh-Hant", ["分類", "重啟", "數據", "聚類", "默認", "文件"]),
    ],
)
def test_the_catalog_avoids_misleading_and_foreign_terms(code, words):
    text = "".join(last(message.string) for message in read(code))
    assert [word for word in words if word in text] == []


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("zh", "zh-Hans"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("de-DE", "en"),
        ("", "en"),
    ],
)
def test_a_browsers_tag_picks_a_language(tag, code):
    assert best_language(tag) == code


def test_errors_exports_and_cached_runs_follow_the_language_but_a_visitors_words_do_not():
    english = film_of(TEXTBOOK)["tracks"][0]["frames"][2]["action"]
    language.set("zh-Hans")
    assert (english, film_of(TEXTBOOK)["tracks"][0]["frames"][2]["action"]) == (
        "Assign points",
        "分配数据点",
    )
    assert centers_csv(TEXTBOOK).decode("utf-8-sig").startswith("簇,")
    with pytest.raises(ValueError, match="不同的点"):
        kmeans.fit([[1], [1]], 2)
    assert space_of(Settings(data="typed", table="Red,Blue\n1,5\n4,2\n")).data.columns == [
        "Red",
        "Blue",
    ]
