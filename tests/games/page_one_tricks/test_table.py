"""What the trick-taking table shows."""

from pageone.display.scene import Face
from pageone.games.page_one_tricks import GAME, help, table
from pageone.text import plain
from tests.games.page_one_tricks.stacked import stacked

NAMES = [plain(name) for name in "ABC"]
HANDS = ("5H 3C 4C", "KH 5S 9D", "7H 6C 7C")


def trick_in(scene):
    return next(area.cards for area in scene.areas if area.key == "trick")


def test_the_trick_shows_who_played_what_who_is_winning_and_the_suit_to_follow():
    scene = table.scene(stacked(*HANDS).play("5H KH").view(), NAMES)
    assert trick_in(scene) == (Face("5H", owner=0), Face("KH", mark="best", owner=1))
    assert [sign.text.en for sign in scene.signs] == ["♥"]


def test_a_finished_trick_stays_on_the_table_while_its_taker_is_named():
    game, moments = stacked(*HANDS).play("5H KH"), []
    game.state.log.watcher = lambda: moments.append(game.view(0))
    game.play("7H")
    _, taken, cleared = moments
    beat = table.beat(taken.history[-1], taken, NAMES)
    assert (beat.text.en, len(trick_in(table.scene(taken, NAMES)))) == ("B took the trick with K♥.", 3)
    assert beat.hold >= 1000
    assert trick_in(table.scene(cleared, NAMES)) == ()


def test_every_card_of_a_run_of_draws_is_marked_as_new():
    view = stacked("5H 3C 4C", "5S 9D", stock="KC 2H").play("5H draw draw").view()
    assert {card.face.card for card in table.scene(view, NAMES).hand if card.face.mark == "new"} == {"KC", "2H"}


def test_the_help_points_to_the_matching_game():
    pages = help.pages(2, GAME.settle(2))
    assert "page-one" in {item.game for section in pages.more for item in section.items}
    assert len(pages.summary) == 3
