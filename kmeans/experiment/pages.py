"""The pages, by their paths."""

from dataclasses import dataclass

from kmeans.experiment.settings import THRESHOLDS
from kmeans.i18n import N_


@dataclass(frozen=True)
class Page:
    file: str
    title: str
    fields: tuple[str, ...] = ()  # the settings that are this page's alone
    has_experiment: bool = True  # whether it shows the data, k and start that follow a visitor


PAGES = {
    "": Page("step_through.py", N_("Step through")),
    "random-starts": Page(
        "random_starts.py", N_("Random starts"), ("tab", "starts", "versus", "moving")
    ),
    "choose-k": Page("choose_k.py", N_("Choose k"), ("tab", "max_k", *THRESHOLDS)),
    "your-data": Page("your_data.py", N_("Your data")),
    "image-colors": Page(
        "image_colors.py", N_("Image colors"), ("photo", "colors", "iteration"), False
    ),
    "lessons": Page("lessons.py", N_("Lessons"), ("scene", "answer"), False),
}
