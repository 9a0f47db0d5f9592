"""Turns what players type into terms."""

import re
from collections.abc import Callable

from Stemmer import Stemmer

from adjudicator.text import fold

Terms = tuple[str, ...]

_FILLER = frozenset(
    """a about actually after again all allowed also am an and any anyone are as at be because been being but by can
    cant could did didnt do does doesnt doing dont each else even ever exactly for from get gets getting got had happen
    happened happens has have having he her here hes him his how i id if im in into is isnt it its ive just know like
    me mean means my of ok okay on or our please really rule rules said say says she should so some someone something
    still than thanks that thats the their them then there theres these they theyre thing think this those to too us
    was we were what whats when where whether which who whos why with work works would you your""".split()  # noqa: SIM905
)


stem: Callable[[str], str] = Stemmer("english").stemWord


def all_words(text: str) -> list[str]:
    return re.findall(r"\d+[./]\d+[a-z]?|[a-z]\d\b|[^\W\d_]+|\d+", re.sub(r"'s\b|'", "", fold(text)))


def words(text: str) -> list[str]:
    return [word for word in all_words(text) if word not in _FILLER]


def terms(text: str) -> Terms:
    return tuple(map(stem, words(text)))
