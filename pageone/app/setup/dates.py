"""Arithmetic on dates such as 2026-01-31. The standard library's would add more to the download than all of this."""

from pageone.text import Text

WEEKDAYS = (
    Text("月", "Mon"),
    Text("火", "Tue"),
    Text("水", "Wed"),
    Text("木", "Thu"),
    Text("金", "Fri"),
    Text("土", "Sat"),
    Text("日", "Sun"),
)
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def days_in(month: str) -> int:
    """`month` is as 2026-01."""
    year, number = int(month[:4]), int(month[5:7])
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return 28 + is_leap if number == 2 else 30 if number in (4, 6, 9, 11) else 31


def is_date(words: str) -> bool:
    parts = words.split("-")
    if [*map(len, parts)] != [4, 2, 2] or not (words.isascii() and "".join(parts).isdigit()):
        return False
    return int(parts[0]) > 0 and 1 <= int(parts[1]) <= 12 and 1 <= int(parts[2]) <= days_in(words)


def month_after(month: str, steps: int = 1) -> str:
    year, index = divmod(12 * int(month[:4]) + int(month[5:7]) - 1 + steps, 12)
    return f"{year:04}-{index + 1:02}"


def day_number(date: str) -> int:
    """Consecutive days have consecutive numbers, and a Monday's is a multiple of seven."""
    year, month = divmod(12 * int(date[:4]) + int(date[5:7]) - 3, 12)  # from March, so that a leap day comes last
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + int(date[8:]) + 1


def weekday(date: str) -> int:
    """From 0 for Monday."""
    return day_number(date) % 7


def in_words(date: str) -> Text:
    month = int(date[5:7])
    return Text("{month}月{day}日", "{day} {name}").fill(month=month, day=int(date[8:]), name=_MONTHS[month - 1])


def month_in_words(month: str) -> Text:
    number = int(month[5:7])
    return Text("{year}年{month}月", "{name} {year}").fill(year=month[:4], month=number, name=_MONTHS[number - 1])
