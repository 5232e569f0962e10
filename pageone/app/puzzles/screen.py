"""One puzzle, on a table where every hand lies open."""

from functools import partial

from pageone.app.config.match_config import MAIN_GAME
from pageone.app.context import Context
from pageone.app.match import occasions
from pageone.app.medals.screen import news
from pageone.app.people.roster import Roster
from pageone.app.puzzles.attempt import FAILED, PLAYING, REFUTING, SOLVED, Attempt
from pageone.app.shell import dialogs, screen
from pageone.app.shell.router import Route
from pageone.app.shell.screen import Screen
from pageone.app.storage import achievements, marks
from pageone.app.storage.marks import DONE, FIRST_TRY, PUZZLES, TRIED
from pageone.app.ui import parts
from pageone.app.ui.markup import Node, aria, classed, h, picture
from pageone.app.ui.widgets import Ui
from pageone.display.scene import CALL, Face
from pageone.engine.cards import SUITS
from pageone.engine.errors import shown
from pageone.games.page_one.puzzles import puzzle, text
from pageone.games.page_one.puzzles.puzzle import OPEN_STOCK, puzzle_numbered
from pageone.games.page_one.table import face
from pageone.games.shared.page_ones.text import MOVES, suit_name
from pageone.text import NOTHING, Text, join, plain

OF_THE_DAY = "today"


class Solving:
    def __init__(self, context: Context, number: int) -> None:
        self.context, self.number, self.puzzle = context, number, puzzle_numbered(number)
        roster = Roster.load(context.store)
        self.who = roster.identify([occasions.challenger(context, MAIN_GAME)])[0]
        self.setting = partial(roster.setting, self.who.person, context.preferences.setting)
        self.attempt = Attempt(self.puzzle, context.clock, self.setting, self._ended)
        self.hints = 0
        """The first names the idea, and the second points at the card."""
        self.is_first_solution = False

    def ask_for_hint(self) -> None:
        self.hints += 1
        self.attempt.remark = NOTHING
        achievements.note_puzzle(self.context.store, self.number, TRIED)

    def go_to(self, number: int) -> None:
        self.context.router.open_afresh(Route("puzzle", argument=str(number)), in_place_of=("puzzle",))

    def _ended(self, solved: bool) -> None:
        mark = marks.load(self.context.store, PUZZLES).get(str(self.number))
        self.is_first_solution = solved and (not mark or mark.grade == TRIED)
        achievements.note_puzzle(self.context.store, self.number, TRIED if not solved else DONE if mark else FIRST_TRY)


def open_screen(context: Context, route: Route) -> Screen | None:
    word = route.argument
    if word == OF_THE_DAY:
        number = puzzle.number_of_the_day(context.platform.today())
        context.router.open_afresh(Route("puzzle", argument=str(number)), in_place_of=("puzzle",))
        return None
    if not (word.isascii() and word.isdigit() and 1 <= int(word) <= puzzle.COUNT):
        wrong = Text("puzzleは1〜{n}です: {word}", "puzzle must be from 1 to {n}, not {word}.")
        context.form.refuse_link(wrong.fill(n=puzzle.COUNT, word=shown(word)))
        return None
    solving = Solving(context, int(word))
    attempt = solving.attempt
    faces = tuple(animal or solving.who.face for animal in attempt.faces)
    return Screen(partial(draw, solving), close=attempt.close, table=attempt, faces=faces, setting=solving.setting)


def draw(solving: Solving, ui: Ui) -> Node:
    attempt, number = solving.attempt, solving.number
    players = len(attempt.names)
    others = [(attempt.seat + step) % players for step in range(1, players)]
    title = Text("詰め {n}", "Puzzle {n}").fill(n=number)
    if number <= puzzle.COURSE:
        title = join([title, text.GRADES[(number - 1) // puzzle.IN_A_GRADE]], plain(" · "))
    board = h(
        "section.board",
        h("div.others", *(_other(attempt, ui, seat) for seat in others)),
        _middle(attempt, ui),
        h(f"div.says.{attempt.outcome}", ui.text("p", _says(solving), role="status")),
        _hand(solving, ui),
        _choices(solving, ui),
        data_puzzle=number,
        data_outcome=attempt.outcome,
    )
    story = h("ol.story", *(ui.text("li", line, key=n) for n, line in enumerate(attempt.story)))
    return screen.page(
        solving.context.router,
        ui,
        title,
        board,
        _controls(solving, ui),
        news(solving.context, ui, f"puzzle {number}") if solving.is_first_solution else None,
        h("section.box", story if attempt.story else ui.text("p.note", text.RULES), key="story"),
    )


def _faces(attempt: Attempt, cards: tuple[str, ...]) -> tuple[Face, ...]:
    return tuple(face(card, attempt.view.house) for card in cards)


def _other(attempt: Attempt, ui: Ui, seat: int) -> Node:
    view = attempt.view
    is_next = len(view.hands) > 2 and seat == (attempt.seat + view.direction) % len(view.hands)
    return h(
        classed("div.open-seat", {"moving": view.to_move == seat}),
        h(
            "span.whose",
            parts.avatar(seat),
            ui.text("b", attempt.names[seat]),
            ui.text("span.tag.gold", Text("あなたの次", "After you")) if is_next else None,
        ),
        parts.cards(ui, "div.cards", _faces(attempt, view.hands[seat]), parts.small_card),
        data_place=seat,
        key=seat,
    )


def _middle(attempt: Attempt, ui: Ui) -> Node:
    view, left = attempt.view, attempt.position.turns
    still_open = tuple(attempt.stock[: max(0, OPEN_STOCK - attempt.position.taken)])
    stock = h(
        "div.open-stock",
        ui.text("small", Text("山札（左から引く）", "Stock, drawn from the left")),
        parts.cards(ui, "div.cards", (*_faces(attempt, still_open), Face("")), parts.small_card),
        data_place="stock",
    )
    signs = h(
        "div.facts",
        ui.text("span.tag.gold", Text("残り{n}回", "{n} {n:turn/turns} left").fill(n=left)),
        ui.text("span.tag.bad", plain(f"+{view.pending}")) if view.pending else None,
        ui.text("span.tag.good", suit_name(view.named)) if view.named else None,
    )
    pile = h("div.top-card", parts.cards(ui, "div.cards", _faces(attempt, (view.top,))), data_place="pile")
    return h("div.open-middle", pile, h("div.words", signs, stock))


def _says(solving: Solving) -> Text:
    attempt = solving.attempt
    hint, lesson = text.IDEAS[solving.puzzle.idea]
    if attempt.outcome == SOLVED:
        return join([Text("正解！", "Solved!"), lesson])
    if attempt.outcome == REFUTING:
        return Text("その手だと、こうなるよ…", "Here is what happens after that…")
    if attempt.outcome == FAILED:
        return join([Text("残念！", "Not that way."), _why_it_failed(attempt)])
    if attempt.remark != NOTHING:
        return attempt.remark
    if CALL in attempt.moves:
        return Text("残り1枚！忘れずに…", "One card left! Do not forget…")
    if attempt.picking:
        return Text("どのマークにする？", "Name a suit.")
    if not attempt.moves:
        return attempt.story[-1]
    if solving.hints:
        return hint if solving.hints == 1 else Text("光っているところを、押してみよう。", "Try the one that glows.")
    goal = Text("あと{n}回の番で、一番に上がろう。", "Go out first within {n} {n:turn/turns}.")
    return join([Text("いいね！", "Good!") if attempt.story else NOTHING, goal.fill(n=attempt.position.turns)])


def _why_it_failed(attempt: Attempt) -> Text:
    if attempt.forgot_the_call:
        return Text("「ページワン！」を忘れたよ。", "You forgot to call “Page One!”")
    if 0 in attempt.view.counts:
        return Text("{who}が先に上がったよ。", "{who} went out first.").fill(
            who=attempt.names[attempt.view.counts.index(0)]
        )
    return Text(
        "手札{cards}枚に、残り{n}回。間に合わないよ。",
        "{cards} {cards:card/cards} to play, and {n} {n:turn/turns} left.",
    ).fill(cards=len(attempt.view.hand), n=attempt.position.turns)


def _move(solving: Solving, selector: str, move: str, *children: Node, label: str | None = None) -> Node:
    attempt = solving.attempt

    def begins(whole: str) -> bool:
        return move in (whole, whole.partition(":")[0])

    glows = solving.hints > 1 and bool(attempt.moves) and begins(attempt.answer)
    return h(
        classed(selector, {"glowing": glows, "picked": move == attempt.picking}),
        *children,
        type="button",
        data_move=move,
        aria_disabled=aria(not any(map(begins, attempt.moves))),
        aria_label=label,
        key=move,
    )


def _hand(solving: Solving, ui: Ui) -> Node:
    attempt = solving.attempt
    cards = [
        _move(solving, "button.own-card", each.card, parts.card(each), label=ui.label(parts.face_name(each)))
        for each in _faces(attempt, attempt.view.hand)
    ]
    cheer = h("span.winners", parts.avatar(attempt.seat), parts.confetti(0)) if attempt.outcome == SOLVED else None
    return h(classed("div.own-cards", {"choosing": attempt.moves}), *cards, cheer, data_place=attempt.seat)


def _choices(solving: Solving, ui: Ui) -> Node:
    attempt = solving.attempt
    if attempt.picking:
        suits = [
            _move(solving, "button.button.soft", f"{attempt.picking}:{suit}", ui.text("span", suit_name(suit)))
            for suit in SUITS
        ]
        return h("div.row", *suits, ui.icon_button("cancel", Text("やめる", "Cancel"), attempt.cancel_picking, "close"))
    other = "keep" if "keep" in attempt.moves else "draw"
    call = Text("ページワン！", "Page One!")
    return h(
        "div.row",
        _move(solving, "button.button.soft", other, ui.text("span", MOVES[other])),
        _move(solving, "button.button.soft.shouted", CALL, ui.text("span", call)),
    )


def _controls(solving: Solving, ui: Ui) -> Node:
    context, outcome, number = solving.context, solving.attempt.outcome, solving.number
    retry = ui.button(
        "retry",
        Text("もう一度", "Try again"),
        partial(solving.go_to, number),
        "main" if outcome in (REFUTING, FAILED) else "soft",
        "reverse",
    )
    if outcome == SOLVED:
        share = partial(dialogs.share_link, context, Text("この詰めを送る", "Share this puzzle"), f"#puzzle={number}")
        course = ui.button(
            "puzzles",
            Text("ほかの詰め", "More puzzles"),
            partial(context.router.push, Route("puzzles")),
            "main",
            "puzzle",
        )
        following = ui.button("next", Text("次へ", "Next"), partial(solving.go_to, number + 1), "main", "forward")
        send = ui.button("share", Text("送る", "Share"), share, "soft", "link")
        return h("div.row", following if number < puzzle.COURSE else course, retry, send)
    wanted = outcome == PLAYING and solving.setting("hints")
    hint = ui.control(
        "button.button.soft", "hint", solving.ask_for_hint, picture("bulb"), ui.text("span", Text("ヒント", "Hint"))
    )
    return h("div.row", retry, hint if wanted else None)
