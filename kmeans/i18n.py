"""The one lookup that all text on screen goes through. The English text is the key."""

from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LANGUAGES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
LOCALES = Path(__file__).parent / "locales"

# Each visitor's script runs in its own thread, and so has its own language.
language: ContextVar[str] = ContextVar("language", default="en")


def catalog_path(code: str) -> Path:
    return LOCALES / code.replace("-", "_") / "LC_MESSAGES" / "messages.po"


@cache
def _translations(code: str) -> NullTranslations:
    """Compile the catalog in memory, so that no compiled copy can go stale."""
    if code == "en":
        return NullTranslations()
    # Imported here because `import kmeans` loads nothing heavier than NumPy.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(catalog_path(code).read_bytes())))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _(message: str) -> str:
    return _translations(language.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations(language.get()).ngettext(singular, plural, int(count))


def N_(message: str) -> str:
    """Mark text for the catalogs where it is defined; `_` translates it where it is shown."""
    return message


def best_language(locale: str) -> str:
    """Ours for a browser's language tag, such as zh-TW."""
    first, *rest = locale.lower().split("-")
    if first != "zh":
        return "en"
    is_traditional = "hans" not in rest and {"hant", "tw", "hk", "mo"}.intersection(rest)
    return "zh-Hant" if is_traditional else "zh-Hans"
