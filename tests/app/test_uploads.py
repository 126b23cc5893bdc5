import pytest

from kmeans.experiment.link import read_link, write_link
from kmeans.experiment.settings import Settings
from kmeans.experiment.space import space_of
from kmeans.experiment.uploads import FILES_EACH, Upload, Uploads


class Clock:
    minutes = 0

    def __call__(self):
        return 60 * self.minutes


def kept(uploads, owner, content):
    upload = Upload("a.csv", content)
    uploads.keep(owner, upload)
    return upload


def test_a_file_stays_while_its_owner_does_and_for_an_hour_after():
    clock = Clock()
    uploads = Uploads(clock=clock)
    with uploads.connected("Ann"):
        upload = kept(uploads, "Ann", b"1\n2\n")
        clock.minutes = 200
        uploads.expire()
    clock.minutes += 59
    uploads.expire()
    assert upload.content == b"1\n2\n"
    clock.minutes += 2
    uploads.expire()
    assert upload.content is None


def test_a_link_cannot_fetch_another_owners_file_or_its_cached_result():
    uploads = Uploads()
    settings = Settings(data="upload", upload=kept(uploads, "Ann", b"1\n2\n7\n"))
    assert len(space_of(settings).Z) == 3
    linked = read_link(write_link(settings, ""))[0]
    assert uploads.find("Ann", linked.upload.mark).content == b"1\n2\n7\n"
    assert uploads.find("Bo", linked.upload.mark).content is None
    with pytest.raises(ValueError, match="not on the server"):
        space_of(linked)


def test_short_of_memory_the_absent_lose_their_files_first_and_then_the_idle():
    uploads = Uploads(budget=30)
    with uploads.connected("Ann"), uploads.connected("Cy"), uploads.connected("Di"):
        ann, absent, cy = (kept(uploads, owner, bytes(10)) for owner in ("Ann", "Bo", "Cy"))
        kept(uploads, "Di", bytes(10))
        assert [file.content is None for file in (ann, absent, cy)] == [False, True, False]
        uploads.find("Ann", ann.mark)
        kept(uploads, "Di", bytes(9))
        assert [file.content is None for file in (ann, cy)] == [False, True]


def test_one_owner_keeps_only_her_latest_files():
    uploads = Uploads()
    files = [kept(uploads, "Ann", bytes(size)) for size in range(FILES_EACH + 2)]
    assert [file.content is not None for file in files] == [False] * 2 + [True] * FILES_EACH
