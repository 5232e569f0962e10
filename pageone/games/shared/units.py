"""Puts a difference between two moves into words, in the unit in which it is true."""

from pageone.text import Text


def in_places(standing: float, players: int) -> Text:
    """`standing` is on the scale from 0 (last place) to 1 (first place)."""
    if players == 2:
        return in_winning_chances(standing)
    places = float(standing * (players - 1))
    roughly = "少し" if places < 0.35 else "順位半分くらい" if places < 0.75 else f"順位{round(places)}つ分くらい"
    return Text(roughly, f"{places:.2f} places on average")


def in_winning_chances(chance: float) -> Text:
    return Text("勝率{n}ポイント分", "{n}% in winning chances").fill(n=_percentage(chance))


def in_chances_of_losing(chance: float) -> Text:
    ja = "負ける確率で{n}ポイント分" if chance >= 0.01 else "ほんの少し"
    return Text(ja, "{n}% in the chance of losing").fill(n=_percentage(chance))


def _percentage(chance: float) -> str:
    return f"{100 * chance:.{0 if chance >= 0.01 else 1}f}"
