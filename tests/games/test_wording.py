"""The games' own Japanese, and what belongs on a family's rule sheet."""

import re

import pytest

from pageone import GAMES
from tests.app.test_words import text_pairs
from tests.games.test_every_game import texts_in

OWN_WORDS = r"games/(?!.*/cpu/).*/(table|text|help|lesson|options|summary|__init__)\.py"
USUALLY_KANJI = r"[\d}何]まい|まい数|けっか|ほぞん|せってい|きろく|えら[びぶべん]|のこ[しすそっりるれ]|さいご"


def test_the_games_write_ordinary_words_in_kanji():
    sentences = [(where, ja) for where, ja, _ in text_pairs() if re.search(OWN_WORDS, where)]
    assert len(sentences) > 400
    assert not [(where, ja) for where, ja in sentences if re.search(USUALLY_KANJI, ja)]


@pytest.mark.parametrize("name", ["page-one", "page-one-tricks"])
def test_the_limit_on_reshuffles_is_among_the_questions_and_not_on_the_rule_sheet(name):
    game = GAMES[name]
    pages = game.load().help(4, game.settle(4))
    assert not any(re.search("3[01]回|31st", "".join(text)) for text in texts_in(pages.rules))
    assert any("31st" in text.en for text in texts_in(pages.more))
