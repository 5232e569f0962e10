"""The calendar of the deal of the day. A day that was missed can be filled in later, so a streak is never lost."""

from collections.abc import Collection

from pageone.app.setup.dates import day_number, is_date
from pageone.app.storage import marks
from pageone.app.storage.marks import DAYS, Mark
from pageone.app.storage.store import Store


def mark_of(store: Store, date: str, game: str) -> Mark | None:
    return marks.load(store, DAYS + date[:4]).get(f"{date} {game}")


def mark(store: Store, date: str, game: str, earned: Mark) -> None:
    marks.add(store, DAYS + date[:4], {f"{date} {game}": earned})


def played(store: Store) -> set[str]:
    """The dates on which any game's deal has been finished."""
    names = (name for key in store.names(DAYS) for name in marks.done(marks.load(store, key)))
    return {name[:10] for name in names if is_date(name[:10])}


def streak(dates: Collection[str], today: str) -> int:
    """It runs up to today, or to yesterday while today is still to be played."""
    numbers, last = set(map(day_number, dates)), day_number(today)
    last -= last not in numbers
    return next(length for length in range(len(numbers) + 1) if last - length not in numbers)


def longest_streak(dates: Collection[str]) -> int:
    lengths: dict[int, int] = {}
    for number in sorted(map(day_number, dates)):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)
