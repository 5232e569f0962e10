"""Page One, the matching game, with Crazy Eights, Switch, Mau-Mau and ドボン as presets."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pageone.engine import Event, Rules
from pageone.games.interface import DailyRules, Feat, Game, Parts
from pageone.games.page_one import options
from pageone.games.shared.feats import as_much_as, own_events
from pageone.games.shared.page_ones.options import CALL_KEY, FAMILY
from pageone.text import Text


@cache
def load() -> Parts[Any]:
    from pageone.games.page_one import cpu, help, rules, table, text, view
    from pageone.games.page_one.cpu import hard, hints

    return Parts[view.View](
        Rules(rules.State, view.View, text.refusal),
        strategies=cpu.STRATEGIES,
        appraise=hard.appraise,
        coaching=hints.COACHING,
        name_move=text.name_move,
        scene=table.scene,
        beat=table.beat,
        help=help.pages,
        lesson=help.LESSON,
        places=table.deciding_places,
        compare=hard.compare,
        distinct=hard.distinct,
        remarks=table.remarks,
        counted_cards=table.counted_cards,
        card_sets=table.CARD_SETS,
    )


def _went_out_first(events: Sequence[Event], seat: int) -> bool:
    return any(event.amount == 1 for event in own_events(events, seat, "out"))


def _won_without_drawing(events: Sequence[Event], seat: int) -> bool:
    return _went_out_first(events, seat) and not own_events(events, seat, "draw", "penalty")


def _won_after_drawing_six(events: Sequence[Event], seat: int) -> bool:
    drawn = sum(event.amount for event in own_events(events, seat, "draw", "penalty"))
    return _went_out_first(events, seat) and drawn >= 6


def _day(name: Text, players: int, preset: str, **rules: int) -> DailyRules:
    length = Text("{n}人・{games}ゲーム", "{n} players, {games} games").fill(n=players, games=rules["games"])
    return DailyRules(players, preset, rules, name, length)


_WEEK = (
    _day(Text("きほん", "Basic"), 4, "basic", games=4),
    _day(Text("ジョーカー入り", "With joker"), 4, "joker", games=4),
    _day(Text("ふたりで勝負", "Head to head"), 2, "basic", games=7),
    _day(Text("マウマウ", "Mau-Mau"), 4, "mau-mau", games=9),
    _day(Text("スイッチ", "Switch"), 3, "switch", games=5),
    _day(Text("盛りだくさん", "Loaded"), 4, "loaded", games=3),
    _day(Text("早上がり", "First out wins"), 5, "joker", games=8, first_out_ends=True),
)


_FEATS = (
    Feat("no-draw", Text("ストレート", "Straight run"), Text("1枚も引かずに、一番に上がる", "Go out first without drawing a card"), _won_without_drawing),
    Feat("comeback", Text("大逆転", "Comeback"), Text("6枚以上引いたのに、一番に上がる", "Go out first after drawing six cards or more"), _won_after_drawing_six),
    Feat("payback", Text("お返し", "Payback"), Text("引かせるカードを返して、+6以上にする", "Answer a draw card and make it +6 or more"), as_much_as(6, "attack")),
)  # fmt: skip

GAME = Game(
    id="page-one",
    title=Text("ページワン", "Page One"),
    tagline=Text("同じマークか数字を出して、早く上がろう", "Match the suit or rank, and go out first"),
    players=range(2, 9),
    load=load,
    family=FAMILY,
    score=Text("{n}点", "{n} {n:point/points}"),
    options=options.OPTIONS,
    presets=options.PRESETS,
    conflict=options.conflict,
    warning=options.warning,
    feats=_FEATS,
    daily_rules=_WEEK,
    keys=(CALL_KEY, ("2 / 3", Text("「言ってない！」／ドボン", "Point out a missed call / Dobon"))),
)
