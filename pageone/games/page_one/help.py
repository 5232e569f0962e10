"""The help pages of Page One, which follow the rules in force, and its guided game."""

from pageone.display.help import Help, Item, Lesson, Section, Step
from pageone.display.scene import Face
from pageone.engine import Options
from pageone.engine.cards import JOKER, cards_in
from pageone.games.page_one.house import HouseRules, house_rules
from pageone.games.page_one.options import PRESETS, head_starts, jokers
from pageone.games.page_one.table import face
from pageone.games.page_one.text import call_words, ranks_of
from pageone.text import NOTHING, Text, join


def pages(players: int, options: Options) -> Help:
    house = house_rules(players, options)
    turns, actions = _turns(players, house, options), _action_cards(house, options)
    items = (*turns, *actions, *_calls(house), *_dobon(house), *_scoring(house))
    more = (_TABLE, _PRESETS, _tips(house, options), _questions(house), _BACKGROUND)
    return Help(Section(Text("今のルール", "The rules in force"), items), more, while_loading=_WHILE_LOADING)


def _turns(players: int, house: HouseRules, options: Options) -> list[Item]:
    deck = Text("52枚", "52 cards") if options["deck"] == 52 else Text("7〜Aの32枚", "the 32 cards from 7 to A")
    if options["joker"]:
        one, two = Text("とジョーカー1枚", "and one joker"), Text("とジョーカー2枚", "and two jokers")
        deck = join([deck, one if jokers(options) == 1 else two])
    if options["packs"] == 2:
        deck = Text("{deck}のトランプ2組", "two packs, each of {deck}").fill(deck=deck)
    first_card = (
        Text(
            "マークを変えるカードなら、山札の下に入れて、めくり直します。ほかの役札は、親が出したものとして、効果があります。",
            "A wild card goes under the stock, and the next is turned. Any other action card acts as if the dealer had played it.",
        )
        if house.first_card_acts
        else Text(
            "役札なら山札の下に入れて、めくり直します。", "An action card goes under the stock, and the next is turned."
        )
    )
    next_dealer = (
        Text(
            "次のゲームは、1位の人の右隣が親です。1位が2人以上なら、親は左へ移ります。",
            "After that the seat on the winner's right deals; after a shared first place the deal moves left.",
        )
        if house.winner_starts
        else Text("親は、1ゲームごとに左へ移ります。", "The deal moves left each game.")
    )
    drawn = (
        Text("最後に引いたカードが合えば、すぐ出せます。", "The card drawn last may be played at once if it fits.")
        if house.play_drawn
        else Text("引いたカードは、その番には出せません。", "A card that you draw cannot be played on that turn.")
    )
    drawing = (
        Text("出せないときは、出せるカードが来るまで山札から引きます。", "If nothing fits, draw until a card does.")
        if house.draw_until_playable
        else Text("出せないときは、山札から1枚引きます。", "If nothing fits, draw one card.")
    )
    freedom = (
        Text("出せるカードがあっても、1枚引いてかまいません。", "You may also draw one card instead of playing.")
        if house.voluntary_draw
        else Text("出せるカードがあるときは、引けません。", "You may not draw while you hold a card that fits.")
    )
    head_start = Text(
        "ハンデとして、{who}配ります。減らした分は、山札の下に入れます。",
        "As a head start, {who}. Those cards go under the stock.",
    )
    plain_rank = next(card[:-1] for card in cards_in(house.deck & ~house.action)[::-1])
    other_rank = next(card[:-1] for card in cards_in(house.deck & ~house.action)[::-1] if card[:-1] != plain_rank)
    return [
        Item(
            Text(
                "{deck}を使い、{players}人に{n}枚ずつ配ります。山札の1枚をめくって台札にします。{first}",
                "Use {deck}. Deal {n} to each of the {players} players and turn up the top card. {first}",
            ).fill(deck=deck, players=players, n=house.hand_size, first=first_card),
            Text("準備", "Setting up"),
        ),
        *([Item(head_start.fill(who=head_starts(house.head_start)))] if house.head_start else []),
        Item(Text("親の左隣から、時計回りに進みます。最初の親はくじで決めます。{next}", "The dealer's left starts, and play goes clockwise. The first dealer is chosen by lot. {next}").fill(next=next_dealer), ruling=True),
        Item(
            Text("台札と同じマークか、同じ数字のカードを1枚出します。", "Play one card with the suit or the rank of the top card."),
            Text("自分の番", "Your turn"),
            tuple(face(card, house) for card in (other_rank + "H", plain_rank + "H", plain_rank + "S")),
        ),
        *_several(house, plain_rank),
        Item(join([drawing, drawn, freedom])),
        Item(Text("山札がなくなったら、台札を残して捨て札を混ぜ、山札にします。出すことも引くこともできないときは、パスです。", "When the stock runs out, shuffle the discards except the top card. With nothing to play and nothing to draw, pass.")),
    ]  # fmt: skip


def _several(house: HouseRules, rank: str) -> list[Item]:
    return [
        Item(Text("同じ数字なら、何枚でも一度に出せます。最初の1枚は台札に合わせ、最後の1枚が新しい台札になります。先に「まとめて」を押し、出す順にカードを選んでから、「2枚出す」などのボタンを押します。", "Cards of one rank may go down together. The first must fit, and the last becomes the top card. Press Several first, pick the cards in order, and then press Play."), Text("まとめて出す", "Several at once"), tuple(face(rank + suit, house) for suit in "HSD")),
        Item(Text("マークを変えるカードと、今引いたカードは、1枚ずつです。役札の効果は、枚数分だけ重なります。スキップで飛ばせるのは、ほかの人みんなまでです。残りが1枚になったら、いつもどおりかけ声がいります。", "Wild cards go singly, and so does a card just drawn. Effects add up, but skips pass over the others once at most. Any play that leaves one card owes the usual call."), ruling=True),
    ] if house.multiples else []  # fmt: skip


def _action_cards(house: HouseRules, options: Options) -> list[Item]:
    def drawing(count: int) -> Text:
        answer = (
            _ANY_ANSWER
            if house.any_answer
            else Text("同じ数字を重ねて出せば、引かずに返せます。その次の人が、合わせた枚数を引くことになります。ほかのカードでは返せません。", "They may answer with the same rank, and nothing else, which passes on the sum.")
            if house.stacking
            else Text("返すことはできません。", "It cannot be answered.")
        )  # fmt: skip
        return join(
            [
                Text("次の人は{n}枚引いて、1回休みです。", "The next player draws {n} and loses the turn.").fill(
                    n=count
                ),
                answer,
            ]
        )

    effects = (
        ("wild_rank", Text("ワイルド", "wild"), Text("どの台札にも出せて、好きなマークを決められます。次の人は、そのマークかワイルドを出します。", "Play it on any card and name a suit. The next card must be of that suit, or wild."), False),
        ("draw_two_rank", Text("2枚引かせる", "draw two"), drawing(2), house.stacking),
        ("draw_three_rank", Text("3枚引かせる", "draw three"), drawing(3), True),
        ("skip_rank", Text("スキップ", "skip"), Text("次の人を飛ばします。残りが2人なら、もう一度自分の番です。", "Skips the next player. With two left, you play again."), False),
        ("reverse_rank", Text("リバース", "reverse"), Text("回る向きが逆になります。残りが2人なら、次は相手の番です。", "Reverses the direction. With two left, your opponent still plays next."), True),
    )  # fmt: skip
    items = [
        Item(
            effect,
            Text("{rank}：{name}", "{rank}: {name}").fill(rank=rank, name=name),
            (face(rank + "D", house),),
            ruling,
        )
        for key, name, effect, ruling in effects
        if (rank := options[key])
    ]
    if options["joker"]:
        effect = Text("どの台札にも出せて、好きなマークを決められます。", "Play it on any card and name a suit.")
        if house.joker_draw:
            draws = Text("次の人は{n}枚引いて、1回休みです。", "The next player draws {n} and loses the turn.")
            answer = _ANY_ANSWER if house.any_answer else Text("返すことはできません。", "Nothing answers it.")
            effect = join([effect, draws.fill(n=house.joker_draw), answer])
        items.append(Item(effect, Text("ジョーカー", "Joker"), (face(JOKER, house),), ruling=True))
    return items


def _calls(house: HouseRules) -> list[Item]:
    calls = []
    if house.last_card_call:
        calls.append(
            Text(
                "手札が残り1枚になるときは「{call}」と言います。", "When a play leaves you one card, say “{call}”"
            ).fill(call=call_words(house, stop=False))
        )
    if house.stop_call:
        stop = Text("最後の1枚を出すときは「{call}」と言います。", "When you play your last card, say “{call}”")
        calls.append(stop.fill(call=call_words(house, stop=True)))
    if not calls:
        return [Item(Text("かけ声はいりません。", "No call is needed."), Text("かけ声", "The call"))]
    cost = Text(
        "出す前でも、出した直後でもかまいません。言い忘れたら{n}枚引きます。",
        "Say it before playing or just after. If you forget, draw {n}.",
    )
    if house.catching:
        cost = Text(
            "出す前でも、出した直後でもかまいません。言い忘れて、次の人が出す前にだれかに「言ってない！」と言われたら、{n}枚引きます。だれも気づかなければセーフです。",
            "Say it before playing or just after. If you forget, and somebody points it out before play goes on, draw {n}. If nobody notices, you are safe.",
        )
    return [Item(join([*calls, cost.fill(n=house.penalty)]), Text("かけ声", "The call"))]


def _dobon(house: HouseRules) -> list[Item]:
    if not house.dobon:
        return []
    items = [
        Item(Text("ほかの人が出したカードの数字が、自分の手札の合計と同じなら、「ドボン！」と言えます。自分の番でなくても、手札が1枚でもかまいません。Aは1、Jは11、Qは12、Kは13です。例えば3と4を持っていたら、7でドボンです。", "When somebody plays a card whose number equals the sum of your hand, you may shout “Dobon!”, whoever's turn it is and even with one card. A is 1, J 11, Q 12 and K 13. With a 3 and a 4, wait for a 7."), Text("ドボン", "Dobon"), tuple(face(card, house) for card in ("3S", "4H", "7D"))),
        Item(Text("ドボンでゲームは終わり、そのカードの効果はなくなります。ドボンした人が、まだ上がっていない人の中で1位、された人は最下位、ほかの人は手札の点の順です。ジョーカーを持っているときや、ジョーカーと、最初の台札には、ドボンできません。", "It ends the game, and the card has no effect. The declarer takes the best place left, the card's player is last, and the rest rank by hand points. There is no dobon with a joker in hand, on a joker, or on the turned-up card.")),
        Item(Text("2人以上が言ったときは、回る向きで先の人のドボンです。言いそこねたら、「ドボンできたのに！」とみんなに知らされます。", "If several declare, the first in the direction of play wins. A chance that was let go is told to everybody."), ruling=True),
    ]  # fmt: skip
    if house.dobon_return:
        items.append(Item(Text("ドボンされた人も、残りの手札の合計が同じなら、ドボンを返せます。勝ちと負けが入れ替わります。", "If the cards that the victim still holds have that sum too, they may return it. Winner and loser change places."), Text("ドボン返し", "Dobon return")))  # fmt: skip
    return items


def _points(house: HouseRules) -> Item:
    earning = (
        Text("1位の人が、ほかの人の手札の点を全部もらいます。", "Whoever is first gains the hand points of everyone who is not.")
        if house.scores_cards
        else Text("人数から順位を引いた数が、点になります。", "A place earns the number of players minus the place.")
    )  # fmt: skip
    length = (
        Text("だれかが{n}点になるまで（多くても100ゲーム）遊んで、点が一番多い人の勝ちです。", "The highest total wins once somebody has {n}, or after 100 games.")
        if house.target
        else Text("{n}ゲーム遊んで、点が一番多い人の勝ちです。", "The highest total after {n} {n:game/games} wins.")
    )  # fmt: skip
    return Item(
        join([earning, length.fill(n=house.target or house.games)]), Text("点数", "Scoring"), ruling=bool(house.target)
    )


def _scoring(house: HouseRules) -> list[Item]:
    ending = (
        Text("だれかの手札がなくなったら終わりです。引かせるカードで上がったときは、次の人がその分を引きます。ほかの人は、手札の点が少ない順です。", "The first player out ends the game, and the next player takes any penalty. The rest rank by hand points, lowest first.")
        if house.first_out_ends
        else Text("手札がなくなったら上がりです。残りが1人になるまで続け、上がった順が順位です。", "Empty your hand to go out. Play goes on until one player is left; places are the order of going out.")
    )  # fmt: skip
    last_card = (
        Text(
            "役札でも上がれます。その役札の効果も、次の人が受けます。",
            "You may go out on an action card, and it keeps its effect.",
        )
        if house.finish_on_action
        else Text("役札を出して、手札をなくすことはできません。", "Action cards cannot empty your hand.")
    )
    if house.finish_on_action and house.barred:
        last_card = join([last_card, Text("ジョーカーでは上がれません。", "You cannot go out on a joker.")])
    wild = Text("マークを変えるカード50、ほかの", "wild card 50, other ") if house.wild_points == 50 else NOTHING
    return [
        Item(ending, Text("上がり", "Going out")),
        Item(last_card, ruling=house.finish_on_action),
        Item(Text("手札の点は、ジョーカー50、{wild}役札20、ほかのJ・Q・Kは10、Aは1、残りは数字どおり。同じ点なら、枚数の少ない人が上です。", "Hand points: joker 50, {wild}action card 20, other J, Q and K 10, A 1, the rest face value; fewer cards break a tie.").fill(wild=wild), ruling=True),
        _points(house),
    ]  # fmt: skip


def _tips(house: HouseRules, options: Options) -> Section:
    wild = join(ranks_of(house.wild), Text("や", " or "))
    attack = join(ranks_of(house.draw_two | house.draw_three | house.skip), Text("や", " or "))
    shield = join(ranks_of(house.draw_two | house.draw_three), Text("や", " or "))
    tips = (
        (house.wild, Text("{cards}は、困ったときまで取っておきましょう。", "Save your {cards} until nothing else fits.").fill(cards=wild)),
        (True, Text("同じ数字を使って、たくさん持っているマークに変えましょう。", "Match by rank to switch into the suit you hold most of.")),
        (attack.ja, Text("{cards}は、上がりそうな人にぶつけましょう。", "Aim your {cards} at a player who is about to go out.").fill(cards=attack)),
        (shield.ja and house.stacking, Text("{cards}を1枚残しておくと、守りになります。", "Hold one {cards} back as a shield.").fill(cards=shield)),
        (True, Text("ほかの人が引いたときのマークを覚えましょう。そのマークは持っていないかもしれません。", "Remember the suits that others drew on: they probably still lack them.")),
        (house.dobon, Text("大きい数字から出して、手札の合計を13以下にしましょう。", "Shed high cards first: only a sum of 13 or less can declare.")),
        (house.last_card_call or house.stop_call, Text("かけ声は、カードを出す前に言っておくと安心です。", "Call before you play, and you cannot be too late.")),
    )  # fmt: skip
    return Section(Text("勝つコツ", "Tips"), tuple(Item(tip) for applies, tip in tips if applies))


def _questions(house: HouseRules) -> Section:
    calling = (
        Item(Text("手札が2枚になったら、いつでもボタンを押せます。出した後でも、少しの間は間に合います。いらないときに押しても、損はしません。", "With two cards in hand, press the button at any time. Just after playing there is still a moment to do it. A needless press costs nothing."), Text("かけ声はいつ言うの？", "When do I call?")),
        Item(Text("{caught}{n}枚引きます。出したカードはそのままで、役札の効果も残ります。「設定」で、待つ時間を長くしたり、かけ声を自動にしたりできます。", "You draw {n}{caught}. Your card stays played and keeps its effect. The settings let you lengthen the grace time, or call automatically.").fill(n=house.penalty, caught=Text("見つかったら、", " if you are caught") if house.catching else NOTHING), Text("言い忘れたら？", "What if I forget?")),
    )  # fmt: skip
    return Section(
        Text("よくある質問", "Questions"),
        (
            *(calling if house.last_card_call else ()),
            Item(Text("同じマークを1枚ずつ出し合って、強さを比べるゲームも「ページワン」と呼ばれます。そちらも遊べます。", "A trick-taking game, in which everyone follows suit and the highest card leads, has the same name. It is here too."), Text("知っているページワンと違う？", "Not the Page One you know?"), game="page-one-tricks"),
            Item(Text("きほんのルールでは上がれます。「わが家のルール」で上がれないルールにもできます。", "Under the basic rules, yes. You can forbid it under House rules."), Text("役札で上がれる？", "Can I go out on an action card?")),
            Item(Text("初めてなら「やさしい」。慣れたら「ふつう」。「つよい」は、出たカードを覚えて先を読みます。どのCPUも、あなたの手札は見ません。", "Start with Easy, then try Normal. Hard counts cards and looks ahead. No CPU ever sees your hand."), Text("CPUの強さは、どれがいい？", "Which CPU level?")),
            Item(Text("山札を30回作り直しても終わらないときは、次に山札がなくなったところで、手札の点で順位を決めます。", "If it would need a 31st reshuffle, it stops there and hand points decide."), Text("いつまでも終わらないときは？", "What if a game never ends?")),
            Item(Text("1手ごとに保存されるので、「続きから」で戻れます。", "Every move is saved, so Continue takes you back."), Text("途中でやめても平気？", "Can I leave in mid-game?")),
        ),
    )  # fmt: skip


_ANY_ANSWER = Text("引かせるカードなら、どれを出しても返せます。その次の人が、合わせた枚数を引くことになります。", "They may answer with any card that makes the next player draw, which passes on the sum.")  # fmt: skip
_TABLE = Section(
    Text("画面の見方", "Reading the table"),
    (
        Item(Text("下に並んでいるのが手札です。出せるカードは、少し上に浮きます。カードの小さな印は、役札の効果です。", "Your hand is at the bottom, and cards that fit are raised. A small badge shows what an action card does.")),
        Item(Text("真ん中に山札と台札があります。決められたマークと、引かされる枚数は、その横に大きく出ます。", "The stock and the top card are in the middle. A named suit and a pending penalty appear large beside them.")),
        Item(Text("光っている人の番です。顔のそばの数字は手札の枚数、矢印は回る向きです。", "The glowing seat is to move. The number by each face is how many cards they hold, and the arrows show the direction.")),
    ),
)  # fmt: skip
_LOCAL_FORMS = Text(
    "場所によっていろいろなルールがあり、これはその一つです。点の数え方は、ページワンに合わせています。",
    "This is one common form of a game with many local forms, scored our way.",
)
_PRESET_NOTES = {
    "basic": Text("2・8・J・Qが役札です。迷ったら、これ。", "2, 8, J and Q are the action cards. Start here."),
    "joker": Text("きほんに、4枚引かせるジョーカーを足します。", "Adds a wild joker that makes the next player draw four."),
    "loaded": Text("ジョーカーと、3枚引かせる3と、上がるときの「ストップ！」を足します（この組み合わせは、このアプリで決めたものです）。", "Adds the joker, a 3 that draws three, and “Stop!” on going out. The combination is our ruling."),
    "crazy-eights": join([Text("役札は8だけ。出せるまで引き、1人上がったら終わり。かけ声はありません。", "Only the 8 acts. Draw until you can play; the first one out ends it; there is no call."), _LOCAL_FORMS]),
    "switch": join([Text("7枚で始め、Aがワイルド、8がスキップ、Jがリバース。かけ声は「ラストカード！」。", "Seven cards each. A is wild, 8 skips, J reverses, and the call is “Last card!”"), _LOCAL_FORMS]),
    "mau-mau": join([Text("32枚で遊び、Jがワイルド、7が「2枚引かせる」、8がスキップ。かけ声は「マウ！」。", "32 cards. J is wild, 7 draws two, 8 skips, and the call is “Mau!”"), _LOCAL_FORMS]),
    "dobon": join([Text("手札の合計と同じ数字が出たら「ドボン！」。ドボン返しもあります。Aがスキップ、Jがリバースで、かけ声は「リーチ！」。", "Shout “Dobon!” when a card equals the sum of your hand; it can be returned. A skips, J reverses, and the call is “Reach!”"), _LOCAL_FORMS]),
}  # fmt: skip
_PRESETS = Section(
    Text("ルールセットの違い", "How the rule sets differ"),
    tuple(Item(_PRESET_NOTES[preset.key], preset.name) for preset in PRESETS),
)
_BACKGROUND = Section(
    Text("豆知識", "Background"),
    (
        Item(Text("似たゲームは世界中にあります。アメリカでは「クレイジーエイト」、イギリスでは「スイッチ」、ドイツでは「マウマウ」。日本にも「ラストワン」と呼ぶところがあります。「ページワン」という名前は、日本で生まれたといわれています。", "Relatives are played all over the world: Crazy Eights in America, Switch in Britain, Mau-Mau in Germany, and Last One in parts of Japan. The name Page One is said to have been coined in Japan.")),
        Item(Text("ドボンや「言ってない！」、トランプ2組は、日本で紹介されているルールです。まとめて出すルールと、違う種類でも重ねられるルールは、日本のウノでよくある遊び方から取りました。", "Dobon, pointing out a missed call and two packs are found in published Japanese rules. Several cards at once, and answering with any draw card, are borrowed from the way UNO is often played in Japan.")),
    ),
)  # fmt: skip


LESSON = Lesson(
    players=3,
    options={"hand_size": 7, "first_out_ends": True},
    seed=14781,
    steps=(
        Step("5D", Text("台札と同じマークのカードを出せます。♦5を押してみましょう。", "You can play a card of the top card's suit. Tap the 5♦.")),
        Step("5C"),
        Step("3C"),
        Step("3H", Text("マークが違っても、同じ数字なら出せます。♥3を出しましょう。", "The same rank fits too, in any suit. Play the 3♥.")),
        Step("5H"),
        Step("AH"),
        Step("JH", Text("Jは、次の人を飛ばします。♥Jを出しましょう。", "A jack skips the next player. Play the J♥.")),
        Step("KH"),
        Step("8D:C", Text("8はどの台札にも出せて、マークを選べます。♦8で♣にしましょう。", "An 8 fits on anything and names a suit. Play the 8♦ and pick ♣.")),
        Step("draw"),
        Step("keep"),
        Step("6C"),
        Step("QC", Text("Qは、回る向きを逆にします。♣Qを出しましょう。", "A queen reverses the direction. Play the Q♣.")),
        Step("10C"),
        Step("10H"),
        Step("draw", Text("出せるカードがありません。そんなときは「引く」を押しましょう。", "Nothing fits this time, so press Draw.")),
        Step("2H", Text("引いた♥2は、すぐ出せます。2は、次の人に2枚引かせます。", "The 2♥ that you drew fits. A 2 makes the next player draw two.")),
        Step("draw"),
        Step("draw"),
        Step("keep"),
        Step("2S", Text("♠2を出しましょう。手札が残り1枚になります。", "Play the 2♠. That will leave you one card.")),
        Step("call", Text("残り1枚！「ページワン！」を押しましょう。忘れると5枚引きます。", "One card left! Press “Page One!” If you forget, you draw five.")),
        Step("draw"),
        Step("6S"),
        Step("AS", Text("最後の♠Aを出せば、上がりです！", "Play your last card, the A♠, and you are out!")),
    ),
)  # fmt: skip


_WHILE_LOADING = (
    Item(Text("台札と同じマークか、同じ数字のカードを出します。", "Play a card of the top card's suit or rank."), cards=tuple(map(Face, ("5H", "KH", "KS", "3S")))),
    Item(Text("出せないときは、1枚引きます。", "If nothing fits, draw one.")),
    Item(Text("残り1枚で「ページワン！」。先に手札をなくした人の勝ちです。", "At one card, call “Page One!” The first to play every card wins.")),
)  # fmt: skip
