"""Walks a tab through every screen. The layout, accessibility and language tests and the screenshots all follow it."""

from datetime import date
from functools import cache

from pageone import GAMES
from pageone.app.result.counting import count_match
from pageone.app.storage.store import ScratchStorage, Store
from pageone.engine.events import END, this_deal
from tests import positions
from tests.positions import find, is_over, my_turn

WIDE_NAME = "ＷＷＷＷＷＷＷＷＷＷ<b>😀ＷＷＷＷＷＷ"


@cache
def busy_table(game, players):
    """Well into a deal, when there is most on the table."""
    for depth in (3 * players + 6, 2 * players + 4, 0):

        def deep(referee, depth=depth):
            return (
                my_turn(referee) and len(this_deal(tuple(referee.events))) >= depth and len(referee.legal_moves()) > 1
            )

        try:
            return find(deep, game, players, options=longest(game), tries=60)
        except AssertionError:
            continue
    raise AssertionError(game)


def longest(game):
    return {"games": 3} if any(option.key == "games" for option in GAMES[game].options) else None


@cache
def after_a_deal(game, players):
    return find(
        lambda referee: any(event.kind == END for event in referee.events), game, players, options=longest(game)
    )._replace(pauses=1)


@cache
def finished(game, players=4):
    return find(is_over, game, players, options=longest(game), seed=3)


def tables(tab, game, counts):
    for players in counts:
        tab.sit_at(busy_table(game, players))
        yield f"{game}-table-{players}"
        tab.sit_at(after_a_deal(game, players))
        yield f"{game}-summary-{players}"


def game_screens(tab, game):
    tab.clear_game(game)
    yield f"{game}-home"
    tab.press("setup")
    yield f"{game}-set-up"
    tab.press("back")
    tab.press("help")
    yield f"{game}-help"
    tab.follow(f"#game={game}&seed=1")
    tab.start()
    if tab.count(".introduction"):
        yield f"{game}-introduction"
    yield from tables(tab, game, sorted({GAMES[game].players[0], 4, GAMES[game].players[-1]}))
    tab.sit_at(busy_table(game, 4))
    tab.press("hint")
    tab.wait(".suggested")
    yield f"{game}-hint"
    tab.sit_at(find(my_turn, game, people=2))
    yield f"{game}-two-people"
    tab.sit_at(finished(game))
    yield f"{game}-result"
    tab.press("review")
    tab.wait("[data-charted]")
    yield f"{game}-lesson"
    if tab.count('[data-action="retry"]'):
        tab.press("retry")
        yield f"{game}-retry"
        tab.press("answer")
        yield f"{game}-answer"
    tab.page.fill('[data-field="position"]', "9")
    yield f"{game}-review"


def hands(tab, sizes=(1, 13, 30, 50)):
    for cards in sizes:
        tab.sit_at(cache(positions.holding)(cards))
        yield f"hand-of-{cards}"


def special_tables(tab):
    save = find(positions.about_to_owe_it_on_an_eight)
    tab.sit_at(save)
    tab.tap("call")
    tab.tap(next(move for move in save.record.replay().legal_moves() if ":" in move).partition(":")[0])
    yield "suit-picker"
    tab.sit_at(
        find(
            lambda referee: my_turn(referee) and referee.view(0).pending == 4 and referee.view(0).named,
            preset="loaded",
            players=5,
        )
    )
    yield "penalty"
    tab.tap(tab.match().view(0).hand[0])
    yield "refusal"
    tab.sit_at(busy_table("blackstone", 8))
    tab.tap("hit")
    yield "number-picker"
    tab.sit_at(find(lambda r: my_turn(r) and len(r.legal_moves()) > 6, "pairs", 8, options={"continuous": True}))
    tab.tap("fold")
    yield "fold-picker"
    by_cards = {"scoring": "cards", "games": 2}
    tab.sit_at(find(lambda r: is_over(r) and r.view(0).declarer >= 0, players=8, preset="dobon", options=by_cards))
    yield "dobon-result"
    shared = find(my_turn, people=2, players=5, options={"games": 3})
    tab.sit_at(shared._replace(seats=tuple(chair._replace(name=WIDE_NAME) for chair in shared.seats)))
    yield "curtain"
    tab.press("next")
    yield "long-names"
    tab.follow("#game=page-one")
    tab.press("help")
    tab.press("lesson")
    tab.await_turn()
    yield "lesson"


def common_screens(tab):
    tab.follow("#game=page-one&preset=joker&wild_rank=K")
    tab.press("seats")
    yield "set-up"
    tab.press("custom")
    yield "house-rules"
    tab.press("sheet")
    yield "rule-sheet"
    tab.press("back")
    tab.press("name-rules")
    yield "name-rules"
    tab.press("close")
    tab.press("share-rules")
    yield "share"
    tab.press("close")
    tab.press("name-rules")
    tab.page.fill('[data-field="rules-name"]', WIDE_NAME)
    tab.press("confirm")
    tab.press("back")
    yield "named-rules"
    tab.press("dobon")
    tab.press("back")
    tab.press("preset", "basic")
    yield "rules-replaced"
    tab.press("custom")
    tab.page.select_option('[data-field="wild_rank"]', "2")
    yield "contradiction"
    tab.press("back")
    tab.press("seats")
    tab.store("save:page-one", "{broken")
    tab.follow("#game=page-one&players=9")
    yield "bad-link-and-save"
    tab.sit_at(busy_table("page-one", 4))
    tab.press("menu")
    yield "menu"
    tab.press("close")
    tab.press("log")
    yield "log"
    tab.press("close")
    tab.page.keyboard.press("?")
    yield "keys"
    tab.follow("#game=page-one")
    tab.press("start")
    yield "start-over"
    tab.press("close")
    tab.press("settings")
    yield "settings"
    records = Store(ScratchStorage())
    for seed, game in enumerate(["page-one"] * 6 + ["judge"] * 2):
        save = find(is_over, game, seed=seed, level=("easy", "hard")[seed % 2])
        count_match(records, save, date(2026, 1, 31))
    for key, text in records.texts().items():
        tab.store(key, text)
    tab.follow("#game=page-one")
    tab.press("records")
    yield "records"
    tab.press("reset")
    yield "reset"


def every_screen(tab):
    for game in GAMES:
        yield from game_screens(tab, game)
    yield from hands(tab)
    yield from special_tables(tab)
    yield from common_screens(tab)
