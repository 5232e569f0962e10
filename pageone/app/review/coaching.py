"""Draws what the coach says in a review: the important moves, the share of luck, and the player's habit."""

from functools import partial

from pageone.app.league.ledger import match_id
from pageone.app.people.marks import Progress
from pageone.app.puzzles.course import PUZZLES
from pageone.app.review.retry import Retry
from pageone.app.review.review import Review
from pageone.app.shell import Router
from pageone.app.shell.routes import PuzzleRoute
from pageone.app.skill import rank, views
from pageone.app.skill.decisions import Decision
from pageone.app.skill.history import History
from pageone.app.skill.rank import Habit
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, aria, h
from pageone.games import load_puzzles
from pageone.text import NOTHING, Text, join, percent

PRACTICE = Text("練習", "Practice")
_PUZZLES_OFFERED = 3
_DECISIVE = 4
"""The costliest move is the turning point if it cost this many times the smallest mistake."""
_NO_MISTAKE = Text("はっきりしたミスは見つかりませんでした。", "No move was clearly worse than another.")


def moment(ui: Ui, review: Review) -> Node:
    """Draws the box at the top of the review, which comments on the move on show."""
    content: list[Node | None]
    if not review.luck:
        checking = Text("調べています… {share}", "Checking… {share}")
        content = [
            ui.text("p.note", checking.fill(share=percent(review.judged / max(1, len(review.save.record.moves)))))
        ]
    elif review.retry:
        content = _mistake(ui, review, review.retry)
    elif review.finest and review.step_of(review.finest) == review.index:
        content = _praise(ui, review, review.finest)
    elif review.key_moment:
        content = [
            ui.text(
                "p.note",
                Text("上のボタンで、大事だった手に戻れます。", "These buttons lead to the moves that mattered."),
            )
        ]
    else:
        content = []
    moments = [_link(ui, review, decision) for decision in (*review.marks, review.finest) if decision]
    return h(
        "section.box.moment-card",
        h("div.moments", *moments, role="group", aria_label=ui.label(Text("大事だった手", "Moves that mattered"))) if moments else None,
        h("div.told", *content, ui.text("p.note", _NO_MISTAKE) if review.luck and not review.marks else None, aria_live="polite" if review.luck else None),
        data_judged=bool(review.luck),
        key="moment",
    )  # fmt: skip


def _link(ui: Ui, review: Review, decision: Decision) -> Node:
    step = review.step_of(decision)
    action, icon = ("finest", "star") if decision.followed else ("mark", "")
    here, go = "step" if step == review.index else None, partial(review.go_to, step)
    return ui.button(action, review.name_of_move(step), go, f"soft.{action}", icon, str(step), aria_current=here)


def _facts(review: Review, decision: Decision) -> dict[str, Text]:
    name = review.parts.name_move
    return {
        "played": name(decision.played),
        "better": name(decision.better),
        "other": name(decision.advice.other),
        "gain": review.parts.coaching.worth(decision.gain, decision.view),
    }


def _mistake(ui: Ui, review: Review, retry: Retry) -> list[Node | None]:
    mark, facts = retry.decision, _facts(review, retry.decision)
    is_decisive = mark is review.marks[0] and mark.cost(review.parts) >= _DECISIVE
    title = Text("勝負の分かれ目", "The turning point") if is_decisive else Text("もったいない手", "A slip")
    cost = Text("「{played}」は{gain}損でした。", "“{played}” cost {gain}.").fill(**facts)
    lines = [ui.text("h2.slip", title), ui.text("p.cost", cost)]
    if retry.answered:
        found = Text("正解！", "Right!") if retry.tried else NOTHING
        answer = Text("おすすめは「{better}」です。", "“{better}” beats “{played}”.").fill(**facts)
        reason = review.parts.coaching.explain(review.hints[mark.number], mark.view, review.names)
        return [*lines, ui.text("p.answer", join([found, answer])), ui.text("p", reason)]
    why = ui.text("p", review.parts.coaching.fault(mark.advice.choice, mark.view).why)
    show = ui.button("answer", Text("答えを見る", "Show answer"), retry.show_answer, "soft", "bulb")
    if not retry.is_open:
        return [*lines, why, h("div.row", ui.button("retry", Text("考え直す", "Try again"), retry.open, "main"), show)]
    tries = [
        ui.button("try", review.parts.name_move(move), partial(retry.attempt, move), "soft", value=move, aria_pressed=aria(move == retry.tried))
        for move in retry.moves
    ]  # fmt: skip
    asked = h("div.asked", ui.text("span.practice-tag", PRACTICE), ui.text("p", _response(review, retry)))
    return [*lines, why, asked, h("div.tries", *tries, show)]


def _response(review: Review, retry: Retry) -> Text:
    if not retry.tried:
        return Text("どの手にしますか？ 記録には残りません。", "Which move? It will not be counted.")
    if not retry.verdict:
        return Text("考えています…", "Thinking…")
    if not retry.verdict.gain.is_clear(review.parts.coaching.least_gain(retry.decision.view)):
        return Text("それもよい手です！ おすすめと大差ありません。", "Good! That is about as good as the best.")
    gain = review.parts.coaching.worth(retry.verdict.gain.mean, retry.decision.view)
    return Text("それは{gain}損です。ほかの手はどうでしょう？", "That costs {gain}. Try another.").fill(gain=gain)


def _praise(ui: Ui, review: Review, decision: Decision) -> list[Node | None]:
    gain = Text("「{played}」は「{other}」より{gain}得でした。", "“{played}” beat “{other}” by {gain}.")
    reason = review.parts.coaching.explain(review.hints[decision.number], decision.view, review.names)
    return [
        ui.text("h2", Text("一番よかった手！", "Your best move!")),
        ui.text("p.cost", gain.fill(**_facts(review, decision))),
        ui.text("p", Text("ヒントも同じ手です：{reason}", "The hint agrees: {reason}").fill(reason=reason)),
    ]


def luck(ui: Ui, review: Review) -> list[Node | None]:
    if not review.luck or not review.grade:
        return []
    bar = h("div.luck-bar", h("i", style=f"width:{100 * review.luck.share:.0f}%"), aria_hidden="true")
    return [
        ui.text("h2", Text("運と実力", "Luck and skill")),
        ui.text("p.cost", join([views.ACCURACY, views.in_words(review.grade)], Text("：", ": "))),
        *((bar, ui.text("p.luck", _luck_in_words(review))) if review.grade.decisions else ()),
        ui.text("p.note", Text("手のよしあしは、そのとき見えていたカードだけで考えています。", "Moves are judged only on what could be seen at the time.")),
    ]  # fmt: skip


def _luck_in_words(review: Review) -> Text:
    assert review.luck
    share = 5 * round(20 * review.luck.share)
    if not share:
        return Text("この結果に、運はほとんど関係ありませんでした。", "Luck had next to no part in this result.")
    words = Text("この結果のおよそ{n}%は運（カードと相手の出方）で決まりました。", "About {n}% of this result was luck: the cards, and how the others played.")  # fmt: skip
    side = Text("今回はツキがありました。", "It was with you.") if review.luck.luck > 0 else Text("今回はツキがありませんでした。", "It was against you.")  # fmt: skip
    flawless = Text("選んだ手での損は、ほとんどありません。", "Your choices cost next to nothing.")
    return join([flawless if share == 100 else NOTHING, words.fill(n=share), side])


def habit(store: Store, router: Router, ui: Ui, review: Review, *, is_practice: bool) -> Node | None:
    if not review.grade:
        return None
    history = History.of_seat(store, review.save, review.seat)
    grades = (history.grades if history else {}) | ({} if is_practice else {match_id(review.save): review.grade})
    content: list[Node | None] = [ui.text("p.note", Text("最近の試合に、くり返しているミスはありません。", "No mistake keeps coming up in recent matches."))]  # fmt: skip
    if found := rank.habit([*grades.values()], review.parts.coaching.faults):
        content = _habit(Progress(store, review.save.seats[review.seat]), router, ui, found)
    title = Text("{who}のくせ", "Habits: {who}").fill(who=review.names[review.seat])
    return h("section.box.habit", ui.text("h2", title), *content, data_habit=True, key="habit")


def _habit(progress: Progress, router: Router, ui: Ui, found: Habit) -> list[Node | None]:
    count = Text("最近の{matches}試合で{times}回。ミスによる損の{share}を占めます。", "{times} times in {matches} recent {matches:match/matches}, and {share} of what mistakes cost.")  # fmt: skip
    solved, book = progress.done(PUZZLES), load_puzzles()
    fitting = [number for number in book.course if found.fault.ideas and book.idea_of(number) in found.fault.ideas]
    buttons = [
        ui.button("puzzle", Text("{n}問目", "Puzzle {n}").fill(n=number), partial(router.push, PuzzleRoute(number)), "soft", "puzzle", str(number))
        for number in sorted(fitting, key=lambda number: str(number) in solved)[:_PUZZLES_OFFERED]
    ]  # fmt: skip
    return [
        ui.text("p.cost", found.fault.habit),
        ui.text("p", count.fill(matches=found.matches, times=found.times, share=percent(found.share))),
        ui.text("p.note", Text("{title}で練習できます。", "These puzzles train it.").fill(title=book.title))
        if buttons
        else None,
        h("div.tries", *buttons) if buttons else None,
    ]
