"""The help pages and the guided game of trick-taking Page One."""

from pageone.display.help import Help, Item, Lesson, Section, Step
from pageone.display.scene import Face
from pageone.engine import Options
from pageone.engine.cards import JOKER
from pageone.text import Text


def pages(players: int, options: Options) -> Help:
    return Help(_rules(players, options), (_TABLE, _TIPS, _QUESTIONS), _SUMMARY)


def _rules(players: int, options: Options) -> Section:
    items = (
        Item(Text("52枚とジョーカー1枚を使い、{players}人に4枚ずつ配ります。残りは山札です。", "Use 52 cards and one joker. Deal four to each of the {players} players; the rest are the stock.").fill(players=players), Text("準備", "Setting up")),
        Item(Text("親の左隣から、時計回りに進みます。最初の親はくじで決め、1ゲームごとに左へ移ります。", "The dealer's left leads first, and play goes clockwise. The first dealer is chosen by lot, and the deal moves left each game."), ruling=True),
        Item(Text("最初の人は、好きなカードを出します。ほかの人は、同じマークを1枚ずつ出します。", "The leader plays any card. Everyone else plays one card of the same suit."), Text("自分の番", "Your turn"), (Face("7H"), Face("KH", mark="best"), Face("3H"))),
        Item(Text("そのマークがないときは、出るまで山札から1枚ずつ引いて、それを出します。持っているときは引けません。", "If you have none, draw one card at a time until the suit appears, and play that card. You may not draw while you hold the suit.")),
        Item(Text("強い順に、ジョーカー、A、K、Q、J、10…2です。一番強いカードを出した人が、次は最初に出します。出したカードは捨て札にします。", "The joker is highest, then A, K, Q, J, 10 and down to 2. The highest card takes the trick, which is set aside, and its player leads the next."), Text("強さ比べ", "Taking the trick"), tuple(map(Face, (JOKER, "AS", "KS", "2S")))),
        Item(Text("いつでも出せます。引いた後でもかまいません。同じマークがないときは、ジョーカーを取っておいて引くこともできます。最初にジョーカーが出たら、2人目はどれを出してもよく、そのマークに決まります。", "Play it on any trick, even after drawing, or, if you lack the suit, keep it and draw. If it is led, the second player plays any card, and that sets the suit."), Text("ジョーカー", "The joker"), (Face(JOKER),)),
        Item(Text("手札が残り1枚になるときは「ページワン！」と言います。出す前でも、出した直後でもかまいません。言い忘れたら{n}枚引きます。", "When a play leaves you one card, say “Page One!”, before playing or just after. If you forget, draw {n}.").fill(n=options["penalty"]), Text("かけ声", "The call")),
        Item(Text("最初に手札がなくなった人の勝ちで、すぐに終わります。ほかの人は手札の少ない順で、同じ枚数なら同じ順位です。", "The first player out wins at once. The rest rank by fewest cards, and ties share a place."), Text("上がり", "Going out")),
        Item(Text("山札がなくなったら、捨て札を混ぜて山札にします。", "When the stock runs out, shuffle the finished tricks into a new one.")),
        Item(Text("パスはありません。出すことも引くこともできない人がいたら、そこで終わりです。手札の少ない人が勝ちます。", "There is no passing. If a player can neither play nor draw, the game ends and the fewest cards win."), ruling=True),
        Item(Text("人数から順位を引いた数が、点になります。{n}ゲーム遊んで、点が一番多い人の勝ちです。", "A place earns the number of players minus the place. The highest total after {n} {n:game/games} wins.").fill(n=options["games"]), Text("点数", "Scoring")),
    )  # fmt: skip
    return Section(Text("今のルール", "The rules in force"), items)


_SUMMARY = (
    Text("最初の人と同じマークを出します。なければ、出るまで引きます。", "Follow the suit that was led. If you have none, draw until you do."),
    Text("一番強いカードを出した人が、次に好きなカードを出せます。", "The highest card takes the trick, and its player leads the next."),
    Text("残り1枚で「ページワン！」。先に手札をなくしたら勝ちです。", "Say “Page One!” at one card. The first to empty their hand wins."),
)  # fmt: skip
_TABLE = Section(
    Text("画面の見方", "Reading the table"),
    (
        Item(Text("真ん中の「場」に、みんなの出したカードが並びます。顔は出した人で、光っているのが今勝っているカードです。", "The trick lies in the middle. Each card shows who played it, and the one that is winning glows.")),
        Item(Text("出さなければいけないマークは、場のそばに大きく出ます。手札のうち、出せるカードは少し上に浮きます。", "The suit to follow appears large beside the trick. Cards that you may play are raised in your hand.")),
    ),
)  # fmt: skip
_TIPS = Section(
    Text("勝つコツ", "Tips"),
    (
        Item(Text("強さ比べに勝てば、次は好きなカードを出せるので、引かなくてすみます。", "Take the trick when you can: the leader never has to draw.")),
        Item(Text("勝てないときは、弱いカードを出して、強いカードを取っておきましょう。", "When you cannot win, play low and keep your high cards.")),
        Item(Text("ほかの人が引いたマークを覚えましょう。もう一度出すと、また引かせられます。", "Remember the suits that others drew for. Lead one again, and they must draw again.")),
        Item(Text("残り2枚でジョーカーを出せば、必ず次は自分から。最後の1枚で上がれます。", "With two cards left, the joker takes the trick and lets you lead your last card.")),
    ),
)  # fmt: skip
_QUESTIONS = Section(
    Text("よくある質問", "Questions"),
    (
        Item(Text("同じマークか同じ数字を出していくゲームも「ページワン」と呼ばれます。そちらも遊べます。", "A game of matching the top card by suit or rank has the same name. It is here too."), Text("知っているページワンと違う？", "Not the Page One you know?"), game="page-one"),
        Item(Text("ありません。2も8もJもQも、強さを比べるだけのカードです。", "No. Here the 2, 8, J and Q only have their strength."), Text("役札はあるの？", "Are there action cards?")),
        Item(Text("山札を30回作り直しても終わらないときは、次に山札がなくなったところで、手札の少ない人の勝ちにします。", "If it would need a 31st reshuffle, it stops there and the fewest cards win."), Text("いつまでも終わらないときは？", "What if a game never ends?")),
        Item(Text("初めてなら「やさしい」。「つよい」は、出たカードと引いたマークを覚えて先を読みます。どのCPUも、あなたの手札は見ません。", "Start with Easy. Hard remembers every card played and every suit drawn for, and looks ahead. No CPU ever sees your hand."), Text("CPUの強さは、どれがいい？", "Which CPU level?")),
    ),
)  # fmt: skip


LESSON = Lesson(
    players=3,
    options={},
    seed=11352,
    introduction=(
        Text("同じマークを1枚ずつ出して、強さを比べます。強い順に、ジョーカー、A、K、Q…2です。", "Everyone plays a card of the same suit. The joker is highest, then A, K, Q and down to 2."),
        Text("先に手札をなくした人の勝ちです。", "The first to empty their hand wins."),
    ),
    steps=(
        Step("10D"),
        Step("4D", Text("最初の人と同じマークを出します。♦4を押しましょう。", "Follow the suit that was led. Tap the 4♦.")),
        Step("AD"),
        Step("JC"),
        Step("2C"),
        Step("8C", Text("一番強いカードを出した人から、次が始まります。今度は♣8を出しましょう。", "Whoever played highest leads next. Follow with the 8♣.")),
        Step("JH"),
        Step("call"),
        Step("draw"),
        Step("7H"),
        Step("draw", Text("♥がありません。そんなときは「引く」を押しましょう。", "You have no ♥, so press Draw.")),
        Step("JK", Text("ジョーカーはいつでも出せて、一番強いカードです。出しましょう！", "The joker can always be played, and beats everything. Play it!")),
        Step("QS", Text("勝ったので、好きなカードを出せます。強い♠Qにしましょう。", "You took the trick, so lead any card. The Q♠ is strong.")),
        Step("call", Text("残り1枚！「ページワン！」を押しましょう。忘れると5枚引きます。", "One card left! Press “Page One!” If you forget, you draw five.")),
        Step("draw"),
        Step("draw"),
        Step("3S"),
        Step("9S"),
        Step("call"),
        Step("6D", Text("最後の♦6を出せば、上がりです！", "Lead your last card, the 6♦, and you are out!")),
    ),
)  # fmt: skip
