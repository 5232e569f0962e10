"""The master tells its clients of a move one after another. The table must not depend on their order."""

import pytest

from pageone.live.master import Master
from tests.app.stand_in import Player
from tests.positions import find, my_turn


def pages_of_a_match(game, options):
    player = Player.at(find(my_turn, game, people=3, options=options), "pace=fast")
    pages = []
    player.platform.on_paint = lambda: pages.append((player.html, player.platform.time))
    for _ in range(60):
        player.step()
    return pages


@pytest.mark.parametrize(("game", "options"), [("page-one", {"catching": True, "dobon": True}), ("ghost-town", {})])
def test_every_drawing_is_the_same_whichever_client_hears_first(game, options, monkeypatch):
    in_order, connect = pages_of_a_match(game, options), Master.connect

    def connect_in_front(master, *arguments, **more):
        connect(master, *arguments, **more)
        master._connections.insert(0, master._connections.pop())

    monkeypatch.setattr(Master, "connect", connect_in_front)
    assert pages_of_a_match(game, options) == in_order
