"""The table of pages, by their paths. A page's own settings name it in settings.py."""

from dataclasses import dataclass, field

from kmeans.i18n import N_


@dataclass(frozen=True)
class Page:
    file: str
    title: str
    tabs: dict[str, str] = field(default_factory=dict)
    has_experiment: bool = True  # whether it shows the data, k and start that follow a visitor


_STARTS_TABS = {
    "outcomes": N_("Outcomes"),
    "best": N_("Keep the best"),
    "inits": N_("Compare inits"),
    "pair": N_("Two starts"),
    "map": N_("Map of starts"),
}
_K_TABS = {"curves": N_("Elbow and silhouette"), "isodata": "ISODATA"}
PAGES = {
    "": Page("step_through.py", N_("Step through")),
    "random-starts": Page("random_starts.py", N_("Random starts"), _STARTS_TABS),
    "choose-k": Page("choose_k.py", N_("Choose k"), _K_TABS),
    "your-data": Page("your_data.py", N_("Your data")),
    "image-colors": Page("image_colors.py", N_("Image colors"), has_experiment=False),
    "lessons": Page("lessons.py", N_("Lessons"), has_experiment=False),
}
