"""Reads which way open points are to be ruled."""

from adjudicator.errors import suggest
from adjudicator.language.book import Book, OpenPoint, Readings
from adjudicator.situation.documents import Entry
from adjudicator.text import fold, quoted


def read_readings(book: Book, entry: Entry) -> Readings:
    chosen: Readings = {}
    for key, value in entry.pairs("`readings`"):
        if (name := fold(key.text("an open point"))) not in book.points:
            raise key.error(f"there is no open point {quoted(name)}{suggest(name, book.points)}")
        chosen |= _letters(book, book.points[name], value)
    return chosen


def _letters(book: Book, open_point: OpenPoint, entry: Entry) -> Readings:
    point = open_point.point
    words = [word for each in entry.items("a reading") for word in fold(each.text("a reading")).split()]
    chosen: Readings = {}
    for place, word in enumerate(words):
        found = [
            (index, reading)
            for index, question in enumerate(point.questions)
            for reading in question.readings
            if word in (fold(reading.letter), reading.name)
        ]
        # Where questions share their letters, one letter for each is taken in order.
        if len(found) > 1 and len(words) == len(point.questions):
            found = [each for each in found if each[0] == place]
        if not found or any((point.id, index) in chosen for index, _ in found):
            letters = "; ".join(" or ".join(r.letter for r in question.readings) for question in point.questions)
            raise entry.error(f"`{point.id}` takes one reading for each of its questions: {letters}")
        for index, reading in found:
            # Another text may settle a point in print, and then the reading has nothing to switch.
            if index not in open_point.switchable and not reading.default and open_point.rule not in book.differing:
                raise entry.error(
                    f"`{point.id}` cannot be switched to {reading.letter}: the rules hold only its default"
                )
            chosen[point.id, index] = reading.letter
    return chosen
