"""The house rules that a family can choose, and the named sets of them."""

# ruff: noqa: E501 (a sentence reads best on one line)

from collections.abc import Callable

from pageone.engine import Conflict, Option, Options, Preset, grouped, switch
from pageone.engine.cards import JOKER, RANKS
from pageone.games.shared.page_ones.options import CALL_NAMES, GAMES, PENALTY, cards_in_words
from pageone.text import COMMA, NOTHING, Text, join, plain

_NONE = Text("なし", "None")


def _effect(key: str, badge: str, default: str | None, label: Text, about: Text) -> Option:
    def pictured(rank: str | None) -> tuple[str, str] | None:
        return (rank + "D", badge) if rank else None

    return Option(key, label, (None, *RANKS), default, lambda rank: plain(rank) if rank else _NONE, about=about, pictured=pictured)  # fmt: skip


def _points(n: int | None) -> Text:
    return Text("{n}点", "{n} points").fill(n=n) if n else _NONE


def head_start_of(digits: str | None, seat: int) -> Text:
    return Text("ハンデ{n}枚", "{n} fewer").fill(n=digits[seat]) if digits and digits[seat] != "0" else NOTHING


def head_starts(digits: str | None) -> Text:
    each = Text("{seat}番目の席には{n}枚少なく", "seat {seat} gets {n} fewer")
    seats = [each.fill(seat=seat, n=digit) for seat, digit in enumerate(digits or "", 1) if digit != "0"]
    return join(seats, COMMA) if seats else _NONE


def _with(*keys: str) -> Callable[[Options], bool]:
    return lambda options: any(options[key] for key in keys)


def _has_draw_cards(options: Options) -> bool:
    return bool(options["draw_two_rank"] or options["draw_three_rank"] or (options["joker"] and options["joker_draw"]))


def _stacking_label(options: Options) -> Text | None:
    rank = options["draw_two_rank"] or options["draw_three_rank"]
    return Text("{rank}に{rank}を重ねられる", "Answer {rank} with {rank}").fill(rank=rank) if rank else None


_WITH_A_CALL = _with("last_card_call", "stop_call")
_SCORINGS = {"places": Text("順位で", "By place"), "cards": Text("手札の点で", "By cards")}

# fmt: off
EFFECTS = (
    _effect("wild_rank", "wild", "8", Text("マークを変えるカード", "Wild card"), Text("いつでも出せて、好きなマークにできます。", "Fits on anything, and names a suit.")),
    _effect("draw_two_rank", "+2", "2", Text("2枚引かせるカード", "Draw-two card"), Text("次の人は2枚引いて、1回休みです。", "The next player draws two and loses the turn.")),
    _effect("draw_three_rank", "+3", None, Text("3枚引かせるカード", "Draw-three card"), Text("次の人は3枚引いて、1回休みです。", "The next player draws three and loses the turn.")),
    _effect("skip_rank", "skip", "J", Text("スキップのカード", "Skip card"), Text("次の人を飛ばします。", "Skips the next player.")),
    _effect("reverse_rank", "reverse", "Q", Text("リバースのカード", "Reverse card"), Text("回る向きが逆になります。", "Reverses the direction of play.")),
)
_RULES = (
    GAMES._replace(applies=lambda options: not options["target"]),
    *grouped(
        Text("どのカードを使う？", "Which cards do we use?"),
        Option("deck", Text("使うカード", "Deck"), (52, 32), 52, cards_in_words, about=Text("32枚のときは、7〜Aだけを使います。", "The 32 cards are 7 to A.")),
        Option("packs", Text("トランプの数", "Packs"), (1, 2), 1, lambda n: Text("{n}組", "{n} {n:pack/packs}").fill(n=n), about=Text("大人数なら、2組がおすすめです。", "Two packs suit a large table.")),
        switch("joker", Text("ジョーカー", "Joker"), Text("いつでも出せて、好きなマークにできます。", "Fits on anything, and names a suit.")),
        Option("joker_count", Text("ジョーカーの数", "Jokers"), (1, 2), 1, cards_in_words, about=Text("トランプ1組に入れる数です。", "In each pack."), applies=_with("joker")),
        Option("hand_size", Text("最初の手札", "Cards dealt"), (None, 4, 5, 6, 7), None, cards_in_words, about=Text("おまかせは5枚、2人なら7枚です。", "Usually five, or seven for two players.")),
        Option("head_start", Text("ハンデ", "Head start"), (None,), None, head_starts, about=Text("席ごとに、配る手札を減らします。", "Some seats are dealt fewer cards."), applies=_with("head_start"), of_seat=head_start_of),
    ),
    *grouped(
        Text("役札の効果は？", "What do the cards do?"),
        *EFFECTS,
        Option("joker_draw", Text("ジョーカーで引かせる数", "The joker draws"), (0, 4, 5), 4, lambda n: cards_in_words(n) if n else _NONE, about=Text("「なし」なら、マークを変えるだけです。", "With none, it only names a suit."), applies=_with("joker"), pictured=lambda n: (JOKER, f"+{n}" if n else "wild")),
        switch("stacking", Text("引かせるカードを重ねられる", "Draw cards can be answered"), Text("重ねると、次の人が合わせた枚数を引きます。", "The next player then faces both penalties."), default=True, applies=_has_draw_cards)._replace(label_in_force=_stacking_label),
        switch("stack_any", Text("違う種類でも重ねられる", "Any draw card answers"), Text("2にジョーカー、ジョーカーに2も重ねられます。", "A joker answers a 2, and a 2 a joker."), applies=lambda options: options["stacking"] and _has_draw_cards(options)),
        switch("first_card_acts", Text("最初の台札にも効果", "The first card acts"), Text("めくった役札を、親が出したことにします。", "A turned-up action card counts as the dealer's play.")),
    ),
    *grouped(
        Text("出すとき・出せないときは？", "Playing, and when you cannot"),
        switch("multiples", Text("同じ数字をまとめて出せる", "Several cards at once"), Text("7を3枚持っていたら、一度に出せます。", "Three 7s can go down together.")),
        switch("draw_until_playable", Text("出せるまで引く", "Draw until playable"), Text("「なし」なら、引くのは1枚だけです。", "Otherwise you draw just one.")),
        switch("voluntary_draw", Text("出せるときも引ける", "Draw even if you can play"), Text("出したくないカードを、取っておけます。", "Lets you hold a card back.")),
        switch("play_drawn", Text("引いたカードをすぐ出せる", "Play a drawn card at once"), Text("「なし」なら、引いたら次の人の番です。", "Otherwise drawing ends your turn."), default=True),
    ),
    *grouped(
        Text("かけ声は？", "What do we call out?"),
        switch("last_card_call", Text("残り1枚でかけ声", "Call at one card"), Text("あと1枚になったら、みんなに知らせます。", "Warn the table that you have one card left."), default=True),
        switch("stop_call", Text("上がるときに「ストップ！」", "Call “Stop!” to go out"), Text("最後のカードにも、かけ声がいります。", "The last card needs a call too.")),
        Option("call_name", Text("かけ声の言葉", "The call"), tuple(CALL_NAMES), "page-one", CALL_NAMES.__getitem__, about=Text("変わるのは、言葉だけです。", "Only the words change."), applies=_WITH_A_CALL),
        PENALTY._replace(applies=_WITH_A_CALL),
        switch("catching", Text("言い忘れは、見つかったときだけ", "A missed call must be caught"), Text("「言ってない！」と言われなければセーフ。CPUも忘れます。", "It costs only if somebody points it out. CPUs forget too."), applies=_WITH_A_CALL),
    ),
    *grouped(
        Text("どうなったら勝ち？", "How do we win?"),
        switch("finish_on_action", Text("役札で上がれる", "Go out on an action card"), Text("「なし」なら、役札は最後に出せません。", "Otherwise an action card cannot be your last."), default=True),
        switch("finish_on_joker", Text("ジョーカーで上がれる", "Go out on a joker"), Text("「なし」なら、ジョーカーは最後に出せません。", "Otherwise a joker cannot be your last card."), default=True, applies=lambda options: options["joker"] and options["finish_on_action"]),
        switch("dobon", Text("ドボン", "Dobon"), Text("手札の合計と同じ数字が出たら、「ドボン！」で勝ちです。", "When a card equals the sum of your hand, shout “Dobon!” and win.")),
        switch("dobon_return", Text("ドボン返し", "Dobon return"), Text("ドボンされた人も合計が同じなら、逆に勝てます。", "If the victim's hand has that sum too, they win instead."), applies=_with("dobon")),
        switch("first_out_ends", Text("1人上がったら終わり", "First one out ends the game"), Text("ほかの人は、手札の点が少ない順です。", "The rest rank by hand points.")),
        Option("scoring", Text("点の数え方", "Scoring"), tuple(_SCORINGS), "places", _SCORINGS.__getitem__, about=Text("「手札の点で」は、1位がみんなの手札の点をもらいます。", "By cards, the winner gains everyone else's hand points.")),
        Option("target", Text("ゴールの点", "Target"), (None, 100, 200, 500), None, _points, about=Text("だれかがこの点になるまで、続けます。", "Play on until somebody has this many."), applies=lambda options: options["scoring"] == "cards" or bool(options["target"])),
        Option("wild_points", Text("マークを変えるカードの点", "A wild card counts"), (20, 50), 20, _points, about=Text("手札に残ったときの点です。", "When it is left in your hand."), applies=lambda options: bool(options["wild_rank"]) and _with("first_out_ends", "dobon")(options)),
        switch("winner_starts", Text("勝った人から始める", "The winner starts"), Text("次のゲームは、1位の人からです。", "The winner of a game leads the next."), applies=lambda options: options["games"] > 1 or bool(options["target"])),
    ),
)
# fmt: on
_COMMONEST = ("joker", "stacking", "multiples", "stop_call", "finish_on_action", "dobon")
OPTIONS = tuple(
    it._replace(common=it.key in _COMMONEST, upfront_from=5 * (it.key == "first_out_ends")) for it in _RULES
)
_OPTION = {option.key: option for option in OPTIONS}

PRESETS = (
    Preset(
        "basic",
        Text("きほん", "Basic"),
        {},
        Text(
            "8でマークを変え、2で2枚引かせます。Jはスキップ、Qはリバース。",
            "8s are wild, 2s draw two, Js skip and Qs reverse.",
        ),
    ),
    Preset(
        "joker",
        Text("ジョーカー入り", "With joker"),
        {"joker": True},
        Text("きほんに、4枚引かせるジョーカーが入ります。", "Basic, with a wild joker that draws four."),
    ),
    Preset(
        "loaded",
        Text("盛りだくさん", "Loaded"),
        {"joker": True, "stop_call": True, "draw_three_rank": "3"},
        Text(
            "ジョーカーと3でも引かせます。上がるときは「ストップ！」。",
            "Jokers and 3s draw too, and you call “Stop!” to go out.",
        ),
    ),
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
        Text(
            "役札は8だけ。かけ声はなく、出せるまで引きます。",
            "Only 8s are special. There is no call, and you draw until you can play.",
        ),
        is_a_game=True,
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
        Text(
            "イギリス風。手札は7枚で、Aでマークを変えます。", "The British game: seven cards each, and aces are wild."
        ),
        is_a_game=True,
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
        Text("ドイツ風。32枚で遊び、Jでマークを変えます。", "The German game: 32 cards, and jacks are wild."),
        is_a_game=True,
    ),
    Preset(
        "dobon",
        Text("ドボン", "Dobon"),
        {
            "skip_rank": "A",
            "reverse_rank": "J",
            "voluntary_draw": True,
            "first_out_ends": True,
            "dobon": True,
            "dobon_return": True,
            "call_name": "reach",
            "penalty": 1,
        },
        Text(
            "手札の合計と同じ数字が出たら、「ドボン！」で勝ちです。",
            "Win with “Dobon!” when a card equals the sum of your hand.",
        ),
        is_a_game=True,
    ),
)


def deck_ranks(options: Options) -> tuple[str, ...]:
    return RANKS if options["deck"] == 52 else ("A", *RANKS[6:])


def hand_size(players: int, options: Options) -> int:
    return int(options["hand_size"] or (7 if players == 2 else 5))


def jokers(options: Options) -> int:
    """Returns the number of jokers in each pack."""
    return int(options["joker_count"]) if options["joker"] else 0


def conflict(players: int, options: Options) -> Conflict | None:
    taken: dict[str, str] = {}
    ranks = deck_ranks(options)
    for effect in EFFECTS:
        key, rank = effect.key, options[effect.key]
        if rank is None:
            continue
        if rank not in ranks:
            return _conflict(key, "deck", _OUTSIDE_DECK, {key: None}, {"deck": 52}, rank=rank)
        if rank in taken:
            return _conflict(taken[rank], key, _TWO_EFFECTS, {taken[rank]: None}, {key: None}, rank=rank)
        taken[rank] = key
    cards, each = (options["deck"] + jokers(options)) * options["packs"], hand_size(players, options)
    if players * each + 1 >= cards:
        smaller = [{"hand_size": size} for size in range(each, 3, -1) if players * size + 1 < cards]
        return _conflict("hand_size", "packs", _NO_STOCK, {"packs": 2}, *smaller[:1], players=players, each=each, cards=cards)  # fmt: skip
    if (digits := options["head_start"]) and (len(digits) != players or int(max(digits)) > min(3, each - 2)):
        return _conflict("head_start", "hand_size", _HEAD_START, {"head_start": None}, players=players, most=min(3, each - 2))  # fmt: skip
    if options["scoring"] == "cards" and not options["first_out_ends"]:
        return _conflict("scoring", "first_out_ends", _NEEDS_ENDING, {"first_out_ends": True}, {"scoring": "places"})
    if options["target"] and options["scoring"] != "cards":
        return _conflict("target", "scoring", _NEEDS_CARDS, {"target": None}, {"scoring": "cards"})
    return None


def _conflict(a: str, b: str, words: Text, *ways_out: Options, **facts: int | str) -> Conflict:
    return Conflict((_OPTION[a], _OPTION[b]), words.fill(a="{a}", b="{b}", **facts), ways_out)


def warning(players: int, options: Options) -> Text | None:
    return _LONG_GAMES if options["draw_until_playable"] and not options["finish_on_action"] else None


_OUTSIDE_DECK = Text(
    "「{b}」が32枚のときは7〜Aだけを使います。「{a}」を{rank}にはできません。",
    "{a} cannot be {rank}: the 32-card deck has only 7 to A. Change it, or {b}.",
)
_TWO_EFFECTS = Text(
    "「{a}」と「{b}」が、どちらも{rank}です。1つの数字に、効果は1つだけです。",
    "{a} and {b} are both {rank}. A rank can have only one effect.",
)
_NO_STOCK = Text(
    "{players}人に{each}枚ずつ配ると、{cards}枚では山札が残りません。「{a}」か「{b}」を変えてください。",
    "Dealing {each} cards each to {players} players leaves no stock from {cards} cards. Change {a} or {b}.",
)
_HEAD_START = Text(
    "「{a}」が人数や「{b}」に合いません。{players}人分を、それぞれ0〜{most}枚で決めてください。",
    "{a} needs a digit from 0 to {most} for each of the {players} seats, since {b} cannot go below two.",
)
_NEEDS_ENDING = Text("「{a}」を「手札の点で」にするには、「{b}」がいります。", "{a} by cards needs {b}.")
_NEEDS_CARDS = Text("「{a}」を決めるには、「{b}」を「手札の点で」にします。", "{a} needs {b} by cards.")
_LONG_GAMES = Text(
    "「出せるまで引く」で、役札で上がれないルールにすると、ゲームがとても長くなります。",
    "Drawing until playable, with no going out on an action card, makes very long games.",
)
