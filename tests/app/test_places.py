import json
from dataclasses import replace

from kmeans.experiment.link import read_link
from kmeans.experiment.places import Places
from kmeans.experiment.settings import TEXTBOOK, changed, suggested

STARTS = "random-starts"


class Tab:
    def __init__(self, page="", **query):
        self.places = Places()
        self.arrive(page, read_link(query, page)[0])

    def arrive(self, page, settings):
        self.places.arrive(page, settings)
        self.settings = settings
        return settings

    def set(self, **changes):
        self.settings = changed(self.settings, **changes)
        return self.settings

    def menu(self, page):
        self.places.leave(self.settings, goes_on=True)
        return self.arrive(page, self.places.place(page))

    def look(self, settings):
        self.places.leave(self.settings, goes_on=True)
        self.arrive("", settings)

    def back(self, page, settings):
        self.places.leave(self.settings, goes_on=False)
        self.arrive(page, settings)


def test_nine_blobs_are_only_for_a_visitor_who_has_set_nothing():
    tab = Tab()
    assert tab.menu(STARTS) == suggested("grid")
    tab.set(tab="best", starts=50)
    assert tab.menu("choose-k") == tab.menu("") == TEXTBOOK
    five = tab.set(k=5)
    assert tab.menu(STARTS) == replace(five, tab="best", starts=50)
    assert tab.menu("") == five


def test_a_links_experiment_follows_past_pages_that_have_none():
    tab = Tab(data="moons", k="4")
    tab.menu("lessons")
    assert tab.menu(STARTS) == suggested("moons", k=4)


def test_a_replay_left_by_back_changes_no_place():
    tab = Tab(data="blobs", seed="42")
    own, starts = tab.settings, tab.menu(STARTS)
    tab.look(replace(starts, seed=144))
    tab.set(data="rings")
    tab.back(STARTS, starts)
    assert tab.menu("choose-k") == tab.menu("") == own


def test_a_replay_left_by_the_menu_is_kept_and_its_seed_does_not_spread():
    tab = Tab(STARTS, starts="500")
    starts = tab.settings
    tab.look(suggested("grid", seed=144))
    assert tab.menu(STARTS) == starts
    assert tab.menu("").seed == 144
    tab.set(k=8)
    assert tab.menu(STARTS) == replace(starts, k=8)


def test_free_play_goes_on_to_a_new_page():
    tab = Tab("lessons", scene="shapes")
    tab.look(suggested("cigars"))
    assert tab.menu(STARTS) == suggested("cigars")
    assert tab.menu("lessons").scene == "shapes"


def test_the_places_survive_as_json():
    tab = Tab("lessons", scene="empty")
    tab.menu("your-data")
    tab.set(data="typed", table="1,1\n2,5\n", k=2)
    tab.menu(STARTS)
    assert Places.restored(json.loads(json.dumps(tab.places.saved()))) == tab.places
