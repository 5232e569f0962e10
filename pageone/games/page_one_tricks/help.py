"""The help of trick-taking Page One."""

from pageone.engine.cards import JOKER
from pageone.engine.manual import Help, Item, Section
from pageone.engine.options import Options
from pageone.engine.scene import Face
from pageone.engine.text import Text


def pages(players: int, options: Options) -> Help:
    return Help(_rules(players, options), (_TABLE, _TIPS, _QUESTIONS), _SUMMARY)


def _rules(players: int, options: Options) -> Section:
    items = (
        Item(Text("52まいとジョーカー1まいを使い、{players}人に4まいずつ配ります。のこりは山札です。", "Use 52 cards and one joker. Deal four to each of the {players} players; the rest are the stock.").fill(players=players), Text("じゅんび", "Setting up")),
        Item(Text("親の左どなりから、時計まわりに進みます。はじめの親はくじで決め、1ゲームごとに左へうつります。", "The dealer's left leads first, and play goes clockwise. The first dealer is chosen by lot, and the deal moves left each game."), ruling=True),
        Item(Text("はじめの人は、すきなカードを出します。ほかの人は、同じマークを1まいずつ出します。", "The leader plays any card. Everyone else plays one card of the same suit."), Text("自分の番", "Your turn"), (Face("7H"), Face("KH", mark="best"), Face("3H"))),
        Item(Text("そのマークがないときは、出るまで山札から1まいずつ引いて、それを出します。持っているときは引けません。", "If you have none, draw one card at a time until the suit appears, and play that card. You may not draw while you hold the suit.")),
        Item(Text("強い順に、ジョーカー、A、K、Q、J、10…2です。いちばん強いカードを出した人が、次にはじめのカードを出します。出したカードは捨て札にします。", "The joker is highest, then A, K, Q, J, 10 and down to 2. The highest card takes the trick, which is set aside, and its player leads the next."), Text("強さくらべ", "Taking the trick"), tuple(map(Face, (JOKER, "AS", "KS", "2S")))),
        Item(Text("いつでも出せます。引いたあとでもかまいません。同じマークがないときは、ジョーカーをとっておいて引くこともできます。はじめにジョーカーが出たら、2人目はどれを出してもよく、そのマークに決まります。", "Play it on any trick, even after drawing, or, if you lack the suit, keep it and draw. If it is led, the second player plays any card, and that sets the suit."), Text("ジョーカー", "The joker"), (Face(JOKER),)),
        Item(Text("手札がのこり1まいになるときは「ページワン！」と言います。出す前でも、出したすぐあとでもかまいません。言いわすれたら{n}まい引きます。", "When a play leaves you one card, say “Page One!”, before playing or just after. If you forget, draw {n}.").fill(n=options["penalty"]), Text("かけ声", "The call")),
        Item(Text("さいしょに手札がなくなった人の勝ちで、すぐに終わります。ほかの人は手札の少ない順で、同じまい数なら同じ順位です。", "The first player out wins at once. The rest rank by fewest cards, and ties share a place."), Text("上がり", "Going out")),
        Item(Text("山札がなくなったら、捨て札をまぜて山札にします。", "When the stock runs out, shuffle the finished tricks into a new one.")),
        Item(Text("パスはありません。出すことも引くこともできない人がいたときと、山札を31回目に作ることになったときは、そこで終わりです。手札の少ない人が勝ちます。", "There is no passing. If a player can neither play nor draw, or a 31st reshuffle is needed, the game ends and the fewest cards win."), ruling=True),
        Item(Text("人数から順位をひいた数が、点になります。{n}ゲームあそんで、点がいちばん多い人の勝ちです。", "A place earns the number of players minus the place. The highest total after {n} {n:game/games} wins.").fill(n=options["games"]), Text("点数", "Scoring")),
    )  # fmt: skip
    return Section(Text("いまのルール", "The rules in force"), items)


_SUMMARY = (
    Text("はじめの人と同じマークを出します。なければ、出るまで引きます。", "Follow the suit that was led. If you have none, draw until you do."),
    Text("いちばん強いカードを出した人が、次にすきなカードを出せます。", "The highest card takes the trick, and its player leads the next."),
    Text("のこり1まいで「ページワン！」。先に手札をなくしたら勝ちです。", "Say “Page One!” at one card. The first to empty their hand wins."),
)  # fmt: skip
_TABLE = Section(
    Text("画面の見かた", "Reading the table"),
    (
        Item(Text("まん中の「場」に、みんなの出したカードがならびます。顔は出した人で、光っているのがいま勝っているカードです。", "The trick lies in the middle. Each card shows who played it, and the one that is winning glows.")),
        Item(Text("出さなければいけないマークは、場のそばに大きく出ます。手札のうち、出せるカードは少し上にうきます。", "The suit to follow appears large beside the trick. Cards that you may play are raised in your hand.")),
    ),
)  # fmt: skip
_TIPS = Section(
    Text("勝つコツ", "Tips"),
    (
        Item(Text("強さくらべに勝てば、次はすきなカードを出せるので、引かなくてすむよ。", "Take the trick when you can: the leader never has to draw.")),
        Item(Text("勝てないときは、弱いカードを出して、強いカードをとっておこう。", "When you cannot win, play low and keep your high cards.")),
        Item(Text("ほかの人が引いたマークをおぼえよう。もう一度出すと、また引かせられるよ。", "Remember the suits that others drew for. Lead one again, and they must draw again.")),
        Item(Text("のこり2まいでジョーカーを出せば、かならず次は自分から。さいごの1まいで上がれるよ。", "With two cards left, the joker takes the trick and lets you lead your last card.")),
    ),
)  # fmt: skip
_QUESTIONS = Section(
    Text("よくあるしつもん", "Questions"),
    (
        Item(Text("同じマークか同じ数字を出していくゲームも「ページワン」とよばれます。そちらもあそべます。", "A game of matching the top card by suit or rank has the same name. It is here too."), Text("知っているページワンとちがう？", "Not the Page One you know?"), game="page-one"),
        Item(Text("ありません。2も8もJもQも、強さをくらべるだけのカードです。", "No. Here the 2, 8, J and Q only have their strength."), Text("役札はあるの？", "Are there action cards?")),
        Item(Text("はじめてなら「やさしい」。「つよい」は、出たカードと引いたマークをおぼえて先を読みます。どのCPUも、あなたの手札は見ません。", "Start with Easy. Hard remembers every card played and every suit drawn for, and looks ahead. No CPU ever sees your hand."), Text("CPUのつよさは、どれがいい？", "Which CPU level?")),
    ),
)  # fmt: skip
