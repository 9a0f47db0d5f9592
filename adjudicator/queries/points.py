"""The points that the books leave open, and how they are ruled."""

from dataclasses import dataclass

from adjudicator.language.book import Book, Readings


@dataclass(frozen=True, kw_only=True)
class ReadingEntry:
    letter: str
    text: str
    default: bool


@dataclass(frozen=True, kw_only=True)
class QuestionEntry:
    """`chosen` is the letter in force."""

    text: str
    readings: tuple[ReadingEntry, ...]
    chosen: str


@dataclass(frozen=True, kw_only=True)
class PointEntry:
    """`reading` has one letter for each question. `set_by_event` is true if the event file names the point."""

    game: str
    id: str
    rule: str
    grade: str
    reading: str
    switchable: bool
    set_by_event: bool
    questions: tuple[QuestionEntry, ...]
    why: str


def point_entry(book: Book, name: str, readings: Readings) -> PointEntry:
    point, rule, switchable = book.points[name]
    questions = tuple(
        QuestionEntry(
            text=question.text,
            readings=tuple(ReadingEntry(letter=r.letter, text=r.text, default=r.default) for r in question.readings),
            chosen=book.reading(readings, name, index).letter,
        )
        for index, question in enumerate(point.questions)
    )
    return PointEntry(
        game=book.game.name,
        id=name,
        rule=rule,
        grade=point.grade.text,
        reading=" ".join(question.chosen for question in questions),
        switchable=bool(switchable),
        set_by_event=any(each == name for each, _ in readings),
        questions=questions,
        why=point.why,
    )


def points(book: Book, readings: Readings, *, every: bool = False) -> tuple[PointEntry, ...]:
    """Those to announce: graded open or set by the event, in rules that are in force. With `every`, all of them."""
    entries = (
        point_entry(book, name, readings) for name, point in book.points.items() if point.rule not in book.dropped
    )
    return tuple(entry for entry in entries if every or entry.grade == "open" or entry.set_by_event)
