"""Draws accuracies on the result screen, and ranks on the records screen."""

from collections.abc import Sequence

from pageone.app.config.seats import PERSON, SeatConfig, names
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster, names_of
from pageone.app.skill import rank
from pageone.app.skill.analyst import Analyst
from pageone.app.skill.decisions import Grade
from pageone.app.skill.history import History
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h, parts
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import NOTHING, Text, join, percent, plain

ACCURACY = Text("正確さ", "Accuracy")
_ABOUT = Text(
    "選んだ手が、おすすめにどれだけ近かったかです。運と、ヒントを見た手は入りません。",
    "How near your choices came to the coach's. Luck and hinted moves play no part.",
)


def in_words(grade: Grade) -> Text:
    if not grade.decisions:
        return Text("数える手がありません", "no choice to count")
    return Text("{share}（{n}手）", "{share} in {n} {n:choice/choices}").fill(
        share=percent(grade.accuracy), n=grade.decisions
    )


def of_a_match(store: Store, analyst: Analyst, ui: Ui, save: Save) -> Node | None:
    grades, called = analyst.grades(save), names(save.seats)
    if grades == {}:
        return None

    def row(seat: int, grade: Grade) -> Node:
        history = History.of_seat(store, save, seat)
        reached = rank.rank([*history.grades.values()]) if history else None
        tag = ui.text("span.tag.gold", reached) if reached else None
        return h(
            "div.graded", parts.avatar(seat), ui.text("span.name", called[seat]), tag, ui.text("b", in_words(grade))
        )

    checking = h("p.graded", ui.text("span", Text("調べています…", "Checking…")))
    rows = [row(*each) for each in grades.items()] if grades else [checking]
    return h(
        "section.box", ui.text("h2", ACCURACY), *rows, ui.text("p.note", _ABOUT), data_graded=bool(grades), key="graded"
    )


def ranks(store: Store, ui: Ui) -> Node | None:
    members = Roster.load(store).people
    players = [(name, member.seat) for name, member in zip(names_of(members), members, strict=True)]
    players.append((Text("名前なし", "No name") if members else NOTHING, SeatConfig(PERSON)))
    rows = [
        _progress(ui, join([name, game.title], plain(" · ")), game, grades)
        for name, player in players
        for game in GAMES.values()
        if (grades := [*History(store, player, game).grades.values()])
    ]
    heading = ui.text("h2", Text("うでまえ", "Ranks"))
    return h("section.box.ranks", heading, *rows, ui.text("p.note", _ABOUT), key="ranks") if rows else None


def _progress(ui: Ui, title: Text, game: Game, grades: Sequence[Grade]) -> Node:
    recent = [grade for grade in grades[-rank.WINDOW :] if grade.decisions]
    level = Text("最近の{n}試合の正確さは{share}です。", "{share} accurate in {n} recent {n:match/matches}.")
    lines = [level.fill(n=len(recent), share=percent(rank.accuracy(recent)))] if recent else []
    if not (reached := rank.rank(grades)):
        lines.append(Text("もう少し遊ぶと、級がつきます。", "Play a little more for a rank."))
    if change := rank.trend(grades):
        words = Text(
            "{n}試合ずつ比べると、{before}から{now}になりました。", "From {before} to {now}, over {n} matches each."
        )
        lines.append(words.fill(n=change.matches, before=percent(change.before), now=percent(change.now)))
    if habit := rank.habit(grades, game.load().coaching.faults):
        lines.append(Text("直したいくせは「{habit}」です。", "To work on: {habit}.").fill(habit=habit.fault.habit))
    bars = h(
        "div.accuracies", *(h("i", style=f"height:{100 * grade.accuracy:.0f}%") for grade in recent), aria_hidden="true"
    )
    return h(
        "div.standing",
        ui.text("h3", title),
        ui.text("b", reached or NOTHING),
        bars,
        ui.text("p.note", join(lines)),
    )
