"""The review screen: the coach's comments, the table at each step with all hands open, and a chart."""

import zlib
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pageone.app.config.seats import people
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import Save, rival_in
from pageone.app.people.roster import Roster
from pageone.app.review import coaching
from pageone.app.review.review import Review
from pageone.app.shell import Router, Screen, page
from pageone.app.shell.routes import ReviewRoute
from pageone.app.skill.analyst import Analyst
from pageone.app.storage.store import Store
from pageone.app.table import board
from pageone.app.ui import Html, Node, Ui, h, leaf, parts
from pageone.engine import NOBODY, BadRecord, Event
from pageone.live.clock import Clock
from pageone.text import NOTHING, Text, join, plain

_PLACE = "review"
_WIDTH, _HEIGHT, _MARGIN = 400, 100, 8


class _Place(NamedTuple):
    """Where the player is in a review, as the tab keeps it for a reload."""

    match: int
    """A checksum of the save."""
    seat: int
    step: int


def open_screen(
    route: ReviewRoute,
    store: Store,
    tab_store: Store,
    router: Router,
    launcher: Launcher,
    clock: Clock,
    analyst: Analyst,
) -> Screen | None:
    try:
        roster, save = Roster.load(store), Save.from_text(route.save)
        review = Review(save._replace(seats=roster.as_shown(save.identified(roster).seats)), clock, analyst)
    except BadRecord:
        return None
    match, place = zlib.crc32(route.save.encode()), tab_store.load(_PLACE, _Place)
    if router.reloaded and place and place.match == match:
        review.judge(place.seat)
        review.go_to(place.step)
    elif route.seat is not None:
        review.judge(route.seat)

    def keep_the_place(in_front: bool) -> None:
        """Until the player has moved or the coach has chosen a step, there is no place to keep."""
        now = _Place(match, review.seat, review.index) if review.index or review.luck else None
        if in_front and now != tab_store.load(_PLACE, _Place):
            tab_store.put(_PLACE, now)

    drawing = partial(draw, store, router, launcher, review, route.practice)
    return Screen(drawing, keep_the_place, close=review.close, faces=review.save.faces, bug_report=lambda: route.save)


def draw(store: Store, router: Router, launcher: Launcher, review: Review, is_practice: bool, ui: Ui) -> Node:
    title = Text("振り返る（練習）", "Review (practice)") if is_practice else Text("振り返る", "Review")
    view, events = review.picture()
    if review.retry and review.retry.is_open and not review.retry.answered:  # only what could be seen at the time
        view = review.retry.decision.view
        events = view.history[len(view.history) - len(events) :]
    scene = review.parts.scene(view, review.names)
    seats = [
        board.seat(
            ui,
            number,
            seat,
            review.names[number],
            parts.cards(ui, "div.open-hand", seat.hand, parts.small_card) if seat.hand else None,
            to_move=view.to_move == number and not review.positions[review.index].closing,
        )
        for number, seat in enumerate(scene.seats)
    ]
    lines = (review.parts.beat(event, view, review.names).text for event in events)
    happened = join([line for line in lines if line != NOTHING][-4:])
    if happened == NOTHING:  # the table keeps quiet about a missed call, but a review hides nothing
        happened = _last_move(review, events)
    humans = people(review.save.seats)
    offered = [(seat, review.names[seat]) for seat in humans]
    whose = ui.choices("whose", Text("だれの手を見る？", "Whose decisions?"), offered, review.seat, review.judge)
    lead = h("div.lead", whose if len(humans) > 1 else None, coaching.moment(ui, review))
    caption = ui.text("p.happened", happened, role="status")
    position = h("section.board", board.middle(ui, scene, None), *_own_first(seats, review.seat), caption)
    timeline = h("section.box.timeline", _chart(ui, review), _stepper(ui, review))
    verdict = h("section.box.verdict", *coaching.luck(ui, review), _play_on(launcher, ui, review))
    rest = h("div.rest", timeline, verdict, coaching.habit(store, router, ui, review, is_practice=is_practice))
    return page(router, ui, title, h("div.lesson", lead, position, rest))


def _own_first(seats: list[Node], seat: int) -> list[Node]:
    return seats[seat:] + seats[:seat]


def _last_move(review: Review, events: tuple[Event, ...]) -> Text:
    position = review.positions[review.index]
    if not events or events[0].seat == NOBODY or not position.moves:
        return NOTHING
    move = review.parts.name_move(review.save.record.moves[position.moves - 1])
    return Text("{who}：{move}", "{who}: {move}").fill(who=review.names[events[0].seat], move=move)


def _stepper(ui: Ui, review: Review) -> Node:
    last = len(review.positions) - 1
    title, at = Text("何手目", "Position"), str(review.index)
    slider = ui.entry("position", title, at, lambda word: review.go_to(int(word)), type="range", min=0, max=last)
    return h(
        "div.stepper",
        ui.icon_button("earlier", Text("1つ前へ", "Step back"), partial(review.go_to, review.index - 1), "back"),
        slider,
        ui.icon_button("later", Text("1つ先へ", "Step forward"), partial(review.go_to, review.index + 1), "forward"),
    )


def _chart(ui: Ui, review: Review) -> Node:
    last = max(1, len(review.positions) - 1)
    if review.parts.places:
        title = Text("{who}の勝ちやすさ", "Chances: {who}").fill(who=review.names[review.seat])
        lines, low, high = {review.seat: sorted(review.chances.items())}, 0.0, 1.0
        scale = (Text("1位", "First"), Text("最下位", "Last"))
    else:
        title = Text("みんなの点の動き", "Everyone's score")
        ends = [(index, at.scores) for index, at in enumerate(review.positions) if at.closing or index in (0, last)]
        lines = {seat: [(index, scores[seat]) for index, scores in ends] for seat in range(len(review.names))}
        low = min(min(scores) for _, scores in ends)
        high = max(low + 1, *(max(scores) for _, scores in ends))
        scale = (plain(high), plain(low))

    def x(index: int) -> str:
        return f"{_MARGIN + (_WIDTH - 2 * _MARGIN) * index / last:.1f}"

    def path(points: Sequence[tuple[int, float]]) -> str:
        span = _HEIGHT - 2 * _MARGIN
        return " ".join(
            f"{x(index)},{_HEIGHT - _MARGIN - span * (value - low) / (high - low):.1f}" for index, value in points
        )

    shapes = [f'<path class="grid" d="M0 {_MARGIN}H{_WIDTH}M0 {_HEIGHT / 2}H{_WIDTH}M0 {_HEIGHT - _MARGIN}H{_WIDTH}"/>']
    shapes += [f'<path class="marked" d="M{x(review.step_of(mark))} 0V{_HEIGHT}"/>' for mark in review.marks]
    shapes += [f'<polyline class="series series-{seat}" points="{path(points)}"/>' for seat, points in lines.items()]
    shapes.append(f'<path class="cursor" d="M{x(review.index)} 0V{_HEIGHT}"/>')
    drawing = leaf(
        "svg.plot", Html("".join(shapes)), viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=ui.label(title)
    )
    key = [
        h(
            "li",
            leaf(
                "svg", Html(f'<path class="series series-{seat}" d="M0 4H28"/>'), viewBox="0 0 28 8", aria_hidden="true"
            ),
            ui.text("span", review.names[seat]),
        )
        for seat in lines
    ]
    return h(
        "figure.chart",
        ui.text("figcaption", title),
        h("div.plotted", h("div.scale", *(ui.text("span", words) for words in scale)), drawing),
        h("ul.legend", *key) if len(lines) > 1 else None,
        data_charted=review.is_charted,
    )


def _play_on(launcher: Launcher, ui: Ui, review: Review) -> Node | None:
    position, save = review.positions[review.index], review.save
    if position.moves == len(save.record.moves) and not save.record.stopped:
        return None
    record = save.record.first(position.moves)
    # Practice begins before the card that started a clock.
    while record.moves and (asking := record.replay().asking()) and asking.limit:
        record = record.first(len(record.moves) - 1)
    practice = Save(record, save.seats, save.cpu_seed, challenge=save.challenge if rival_in(save) else None)
    words = Text("ここからやってみる（練習）", "Practise from here")
    return ui.button("practise", words, partial(launcher.practise, practice), "main", "play")
