"""The buttons that send a finished match as a challenge."""

from collections.abc import Sequence

from pageone.app.config.seats import people
from pageone.app.daily.boards import key_of_match
from pageone.app.daily.challenges import SEND, Challenges
from pageone.app.match.saves import Save
from pageone.app.result.counting import latest_rows, rows_of
from pageone.app.ui import Node, Ui


def send(challenges: Challenges, save: Save, seats: Sequence[int], *, practice: bool = False) -> None:
    """`seats` are those of this device's people."""
    result, elsewhere = save.record.replay().result(), set(people(save.seats)).difference(seats)
    counted = rows_of(save, result, elsewhere) if result and not practice else []
    challenges.send_match(save, seats, counted and latest_rows(challenges.store, key_of_match(save)) + counted)


def button(ui: Ui, challenges: Challenges, save: Save, seats: Sequence[int], *, practice: bool = False) -> Node:
    return ui.button("share", SEND, lambda: send(challenges, save, seats, practice=practice), "soft", "link")
