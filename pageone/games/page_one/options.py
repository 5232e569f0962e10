"""The house rules that a family can choose, and the named sets of them."""

from pageone.engine.cards import RANKS
from pageone.engine.options import Option, Options, Preset, switch
from pageone.engine.text import Text, plain
from pageone.games.shared.page_ones.options import CALL_NAMES, GAMES, PENALTY, cards_in_words


def _effect(key: str, label: Text, default: str | None) -> Option:
    return Option(key, label, (None, *RANKS), default, lambda rank: plain(rank) if rank else Text("なし", "None"))


EFFECTS = (
    _effect("wild_rank", Text("マークをかえるカード", "Wild card"), "8"),
    _effect("draw_two_rank", Text("2まい引かせるカード", "Draw-two card"), "2"),
    _effect("draw_three_rank", Text("3まい引かせるカード", "Draw-three card"), None),
    _effect("skip_rank", Text("スキップのカード", "Skip card"), "J"),
    _effect("reverse_rank", Text("リバースのカード", "Reverse card"), "Q"),
)
OPTIONS = (
    GAMES,
    switch("joker", Text("ジョーカー", "Joker")),
    switch("stacking", Text("引かせるカードを返せる", "Draw cards can be answered"), default=True),
    switch("draw_until_playable", Text("出せるまで引く", "Draw until playable")),
    switch("voluntary_draw", Text("出せるときも引ける", "Draw even if you can play")),
    switch("finish_on_action", Text("役札で上がれる", "Go out on an action card"), default=True),
    switch("first_out_ends", Text("1人上がったら終わり", "First one out ends the game")),
    switch("last_card_call", Text("のこり1まいでかけ声", "Call at one card"), default=True),
    switch("stop_call", Text("上がるときに「ストップ！」", "Call “Stop!” to go out")),
    Option("call_name", Text("かけ声のことば", "The call"), tuple(CALL_NAMES), "page-one", CALL_NAMES.__getitem__),
    PENALTY,
    *EFFECTS,
    Option("deck", Text("使うカード", "Deck"), (52, 32), 52, cards_in_words),
    Option("hand_size", Text("はじめの手札", "Cards dealt"), (None, 4, 5, 6, 7), None, cards_in_words),
)

PRESETS = (
    Preset("basic", Text("きほん", "Basic"), {}),
    Preset("joker", Text("ジョーカー入り", "With joker"), {"joker": True}),
    Preset("loaded", Text("もりだくさん", "Loaded"), {"joker": True, "stop_call": True, "draw_three_rank": "3"}),
    Preset(
        "crazy-eights",
        Text("クレイジーエイト", "Crazy Eights"),
        {
            "draw_two_rank": None,
            "skip_rank": None,
            "reverse_rank": None,
            "voluntary_draw": True,
            "draw_until_playable": True,
            "first_out_ends": True,
            "last_card_call": False,
        },
    ),
    Preset(
        "switch",
        Text("スイッチ", "Switch"),
        {
            "wild_rank": "A",
            "skip_rank": "8",
            "reverse_rank": "J",
            "hand_size": 7,
            "voluntary_draw": True,
            "penalty": 2,
            "call_name": "last-card",
        },
    ),
    Preset(
        "mau-mau",
        Text("マウマウ", "Mau-Mau"),
        {
            "deck": 32,
            "wild_rank": "J",
            "draw_two_rank": "7",
            "skip_rank": "8",
            "reverse_rank": None,
            "hand_size": 5,
            "voluntary_draw": True,
            "first_out_ends": True,
            "penalty": 2,
            "call_name": "mau",
        },
    ),
)


def deck_ranks(options: Options) -> tuple[str, ...]:
    return RANKS if options["deck"] == 52 else ("A", *RANKS[6:])


def hand_size(players: int, options: Options) -> int:
    return int(options["hand_size"] or (7 if players == 2 else 5))


def contradiction(players: int, options: Options) -> Text | None:
    taken: dict[str, Option] = {}
    for effect in EFFECTS:
        rank = options[effect.key]
        if rank is None:
            continue
        if rank not in deck_ranks(options):
            return _OUTSIDE_DECK.fill(rank=rank, label=effect.label, key=effect.key)
        if rank in taken:
            first = taken[rank]
            return _TWO_EFFECTS.fill(rank=rank, a=first.label, b=effect.label, key_a=first.key, key_b=effect.key)
        taken[rank] = effect
    cards, each = options["deck"] + options["joker"], hand_size(players, options)
    if players * each + 1 >= cards:
        return _NO_STOCK.fill(players=players, each=each, cards=cards)
    return None


def warning(players: int, options: Options) -> Text | None:
    return _LONG_GAMES if options["draw_until_playable"] and not options["finish_on_action"] else None


_OUTSIDE_DECK = Text(
    "32まいのときは7〜Aだけを使います。「{label}」を{rank}にはできません。",
    "{label} ({key}) cannot be {rank}: the 32-card deck has only 7 to A.",
)
_TWO_EFFECTS = Text(
    "「{a}」と「{b}」が、どちらも{rank}です。べつの数字にしてください。",
    "{a} ({key_a}) and {b} ({key_b}) are both {rank}. A rank can have only one effect.",
)
_NO_STOCK = Text(
    "{players}人に{each}まいずつ配ると、{cards}まいでは山札がのこりません。",
    "Dealing {each} cards each to {players} players leaves no stock from {cards} cards.",
)
_LONG_GAMES = Text(
    "「出せるまで引く」で、役札で上がれないルールにすると、ゲームがとても長くなります。",
    "Drawing until playable, with no going out on an action card, makes very long games.",
)
