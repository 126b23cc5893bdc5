"""Brings the catalogs up to date with the source. New entries then need their translations."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from kmeans.i18n import LANGUAGES, catalog_path

ROOT = Path(__file__).parent.parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def template() -> Catalog:
    """Every message in the source."""
    catalog = Catalog()
    for folder in ("kmeans", "pages"):
        for file, _line, message, _comments, _context in extract_from_dir(ROOT / folder):
            catalog.add(message, locations=[(f"{folder}/{file}", 0)])
    return catalog


def read(code: str) -> Catalog:
    with catalog_path(code).open("rb") as file:
        return read_po(file)


def main() -> None:
    for code in TRANSLATED:
        catalog = read(code)
        catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with catalog_path(code).open("wb") as file:
            write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)
        missing = sum(1 for message in catalog if message.id and not any(message.string or ""))
        print(f"{code}: {missing} of {len(catalog)} entries need a translation")


if __name__ == "__main__":
    main()
