"""What the puzzles say."""

from pageone.text import Text

TITLE = Text("詰めページワン", "Page One puzzles")
OF_THE_DAY = Text("今日の詰め", "Puzzle of the day")
RULES = Text(
    "みんなの手札と、山札の上が見えています。相手がどう出しても、決められた回数の番のうちに、一番に上がりましょう。ルールは「きほん」です。",
    "Every hand and the top of the stock lie open. Whatever the others play, go out first within the given number of turns. The rules are Basic.",
)
GRADES = (
    Text("初めて", "First steps"),
    Text("やさしい", "Easy"),
    Text("ふつう", "Medium"),
    Text("難しい", "Hard"),
    Text("激むず", "Very hard"),
    Text("鬼", "Fiendish"),
)
_SUIT = Text("相手が持っていないマークは、どれかな？", "Which suit can they not follow?")
_ORDER = Text("最後に残すカードから、逆に考えてみよう。", "Work backwards from the card that you will play last.")
_TURN = Text("次は、だれの番にしたいかな？", "Whom do you want to move next?")
_DRAW = Text("カードを引くのは、だれになるかな？", "Who will end up drawing?")
# By idea: a hint that names no card, and what the answer showed.
IDEAS = {
    "answer": (_DRAW, Text("2には、2で返す！", "Answer a 2 with the right 2.")),
    "shield": (_DRAW, Text("2は返されるから、まだ出さない！", "A 2 would only come back, so hold it.")),
    "two": (_DRAW, Text("ここで2を使って、流れを変える！", "The 2 now, to change the flow.")),
    "name": (_SUIT, Text("多いマークより、相手が困るマーク！", "Name the suit that hurts them, not your longest.")),
    "eight": (_SUIT, Text("8は、とっておかずにいま使う！", "This time, spend the 8 first.")),
    "rank": (_SUIT, Text("同じ数字で、マークを変える！", "Change suit by rank.")),
    "skip": (_TURN, Text("邪魔な人を、Jで飛ばす！", "Skip the one who could answer.")),
    "reverse": (_TURN, Text("Qで、回る向きを変える！", "Reverse away from the danger.")),
    "queen": (_ORDER, Text("ふたりのときのQは、ただの数字。出す順番が大事！", "With two players a queen is just a rank, and the order matters.")),
    "keep": (_ORDER, Text("8はとっておいて、出す順番を工夫する！", "Keep the 8, and mind the order.")),
    "wait": (_ORDER, Text("2やJは、一番きくときまで待つ！", "Hold the attack until it counts.")),
    "order": (_ORDER, Text("同じマークでも、出す順番で決まる！", "The order of plain cards decides it.")),
}  # fmt: skip
