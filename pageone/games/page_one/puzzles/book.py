"""The puzzles as the app plays them: their words, and the judge of one attempt."""

from collections import Counter
from collections.abc import Sequence

from pageone.display.scene import Area, Names, Scene, Tag
from pageone.engine.cards import BIT, card_name, cards_in
from pageone.engine.record import Record
from pageone.games.challenges import Outcome, PuzzleBook
from pageone.games.page_one import GAME
from pageone.games.page_one.puzzles.puzzle import (
    COUNT,
    COURSE,
    HARDER_COURSE,
    IN_A_GRADE,
    OPEN_STOCK,
    number_of_the_day,
    open_view,
    position_of,
    puzzle_numbered,
    stock_of,
)
from pageone.games.page_one.puzzles.solver import OpenPosition, Solver
from pageone.games.page_one.table import face
from pageone.games.shared.page_ones.rules import CALL, MISS
from pageone.games.shared.page_ones.text import name_move
from pageone.text import NOTHING, Text, join

TITLE = Text("詰めページワン", "Page One puzzles")
RULES = Text(
    "みんなの手札と、山札の上が見えています。相手がどう出しても、決められた手数で一番に上がりましょう。ルールは「きほん」です。",
    "Every hand and the top of the stock lie open. Whatever the others play, go out first within the given number of turns. The rules are Basic.",
)
GRADES = (
    Text("入門", "First steps"),
    Text("やさしい", "Easy"),
    Text("ふつう", "Medium"),
    Text("難しい", "Hard"),
    Text("激ムズ", "Very hard"),
    Text("鬼", "Fiendish"),
    Text("達人", "Expert"),
    Text("名人", "Master"),
)
_SUIT = Text("相手が持っていないマークはどれでしょう？", "Which suit can they not follow?")
_ORDER = Text("最後に残すカードから逆に考えてみましょう。", "Work backwards from the card that you will play last.")
_TURN = Text("次はだれの番にしたいですか？", "Whom do you want to move next?")
_DRAW = Text("カードを引くのはだれでしょう？", "Who will end up drawing?")
_HELD_THREAT = Text("{who}の{card}に気をつけましょう。", "Beware of {card}, which {who} holds.")
_DRAWN_THREAT = Text("山札の{card}を{who}が引くと困ります。", "Beware of {card}, which {who} may draw.")
_LEFT_OVER = Text("{card}をいつ出すかが大事です。", "It matters when you play {card}.")
# By idea: a question that names no card, and what the answer showed.
IDEAS = {
    "answer": (_DRAW, Text("2には、2で返す！", "Answer a 2 with the right 2.")),
    "shield": (_DRAW, Text("2は返されるから、まだ出さない！", "A 2 would only come back, so hold it.")),
    "two": (_DRAW, Text("ここで2を使って、流れを変える！", "The 2 now, to change the flow.")),
    "name": (_SUIT, Text("多いマークより、相手が困るマーク！", "Name the suit that hurts them, not your longest.")),
    "eight": (_SUIT, Text("8はとっておかずに今使う！", "This time, spend the 8 first.")),
    "rank": (_SUIT, Text("同じ数字で、マークを変える！", "Change suit by rank.")),
    "skip": (_TURN, Text("邪魔な人を、Jで飛ばす！", "Skip the one who could answer.")),
    "reverse": (_TURN, Text("Qで、回る向きを変える！", "Reverse away from the danger.")),
    "queen": (_ORDER, Text("ふたりのときのQは、ただの数字。出す順番が大事！", "With two players a queen is just a rank, and the order matters.")),
    "keep": (_ORDER, Text("8はとっておいて、出す順番を工夫する！", "Keep the 8, and mind the order.")),
    "wait": (_ORDER, Text("2やJは、一番きくときまで待つ！", "Hold the attack until it counts.")),
    "order": (_ORDER, Text("同じマークでも、出す順番で決まる！", "The order of plain cards decides it.")),
}  # fmt: skip


class _Judge:
    """Follows one attempt at a puzzle with the solver. See `OpenPuzzle` for what each method does."""

    def __init__(self, number: int) -> None:
        puzzle = puzzle_numbered(number)
        self._referee = referee = puzzle.referee()
        self._position, self._stock = position_of(referee, puzzle.turns), stock_of(referee)
        self.record, self.seat = Record.of(referee), self._position.turn
        self._question, self.lesson = IDEAS[puzzle.idea]
        self._losing_move = ""
        self._solver, self._house = Solver(self.seat, self._stock), open_view(referee, self.seat).house
        self._missed_the_call = False

    def follow(self, moves: Sequence[str]) -> None:
        for move in moves[len(self._referee.moves) :]:
            self._referee.play(move)
            self._missed_the_call |= move == MISS
            if move not in (CALL, MISS):
                self._position = self._solver.after(self._position, move)
                if not self._losing_move and not self._solver.wins(self._position):
                    self._losing_move = move

    def outcome(self) -> Outcome:
        has_won = False if self._missed_the_call else self._solver.outcome(self._position)
        if has_won is None:
            return "playing" if self._solver.wins(self._position) else "refuting"
        return "solved" if has_won else "failed"

    def best_move(self) -> str:
        return CALL if CALL in self._referee.legal_moves() else self._solver.best(self._position)

    def hint(self, names: Names) -> Text:
        """Names the opponent's card that refutes the most wrong moves, or else a card that could be left over."""
        solver, position = self._solver, self._position
        wrong = [after for move in solver.moves(position) if not solver.wins(after := solver.after(position, move))]
        if not wrong:
            return Text("ここは、どれを選んでも大丈夫です。", "Any move will do here.")
        threats = Counter(threat for after in wrong if (threat := self._threat(after)))
        if threats:
            seat, card = threats.most_common(1)[0][0]
            is_held = position.hands[seat] & BIT[card]
            words = (_HELD_THREAT if is_held else _DRAWN_THREAT).fill(who=names[seat], card=card_name(card))
        else:
            left = [position, *(at for at, _ in solver.line(wrong[0]))][-1].hands[self.seat] & position.hands[self.seat]
            words = _LEFT_OVER.fill(card=card_name(cards_in(left or position.hands[self.seat])[0]))
        return join([words, self._question if self._referee.moves == list(self.record.moves) else NOTHING])

    def _threat(self, lost: OpenPosition) -> tuple[int, str] | None:
        """Returns the seat and the card of the last play by an opponent in the refutation."""
        plays = ((at.turn, move.partition(":")[0]) for at, move in reversed(self._solver.line(lost)))
        return next(((seat, card) for seat, card in plays if seat != self.seat and card in BIT), None)

    def goal(self) -> Text:
        if CALL in self._referee.legal_moves():
            return Text("残り1枚！忘れずに…", "One card left! Do not forget…")
        return Text("あと{n}手で上がろう", "Go out first within {n} {n:turn/turns}.").fill(n=self._position.turns)

    def why_it_failed(self, names: Names) -> Text:
        if self._missed_the_call and not self._losing_move:
            return Text("「ページワン！」を忘れました。", "You forgot to call “Page One!”")
        mistake = Text("「{move}」がミスでした。", "“{move}” was the mistake.").fill(move=name_move(self._losing_move))
        return join([mistake, self._how_it_ended(names)])

    def _how_it_ended(self, names: Names) -> Text:
        hands = self._position.hands
        if 0 in hands:
            return Text("{who}が先に上がりました。", "{who} went out first.").fill(who=names[hands.index(0)])
        too_slow = Text(
            "手札{cards}枚に、残り{n}手。間に合いません。",
            "{cards} {cards:card/cards} to play, and {n} {n:turn/turns} left.",
        )
        return too_slow.fill(cards=hands[self.seat].bit_count(), n=self._position.turns)

    def opened(self, scene: Scene) -> Scene:
        stock, pile = scene.areas
        taken = len(self._stock) - (stock.amount or 0)
        faces = tuple(face(card, self._house) for card in self._stock[taken:OPEN_STOCK])
        stock = Area(stock.key, "strip", Text("山札（左から引く）", "Stock, drawn from the left"), faces, move="draw")
        seats = [
            seat if number == self.seat else seat._replace(cards=seat.hand) for number, seat in enumerate(scene.seats)
        ]
        if len(seats) > 2:
            following = (self.seat + scene.direction) % len(seats)
            seats[following] = seats[following]._replace(tags=(Tag(Text("あなたの次", "After you"), "gold"),))
        left = Tag(Text("残り{n}手", "{n} {n:turn/turns} left").fill(n=self._position.turns), "gold")
        return scene._replace(seats=tuple(seats), areas=(pile, stock), signs=(left, *scene.signs), direction=0)


def _idea_of(number: int) -> str:
    return puzzle_numbered(number).idea


_NUMBERS = [*range(1, COURSE + 1), *HARDER_COURSE]
_COURSE = {name: _NUMBERS[IN_A_GRADE * grade :][:IN_A_GRADE] for grade, name in enumerate(GRADES)}
BOOK = PuzzleBook(GAME, TITLE, RULES, _COURSE, COUNT, number_of_the_day, _idea_of, _Judge)
