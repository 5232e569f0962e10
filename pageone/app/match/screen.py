"""The screen of a saved match that is played on this device alone."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pageone.app.config.seats import people
from pageone.app.match.host import LocalSeats, MatchHost, Pacing
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import SLOT_NAMES, Autosave, DailyDeal, Save, rival_in
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.shell import Router, Screen
from pageone.app.shell.routes import HomeRoute, ResultRoute, TableRoute
from pageone.app.storage.store import Store
from pageone.app.table import layout
from pageone.app.table.frame import TableFrame
from pageone.app.table.options import TableOptions
from pageone.app.ui import Action, Dialog, Node, Ui
from pageone.cpu.strategy import Choice
from pageone.display.help import Lesson
from pageone.engine import BadRecord, Rng, View
from pageone.formats.records import record_to_json
from pageone.games import load_ladder
from pageone.games.interface import Parts
from pageone.live.clock import Clock
from pageone.text import Text


def open_screen(
    route: TableRoute,
    launcher: Launcher,
    store: Store,
    router: Router,
    preferences: StoredPreferences,
    clock: Clock,
    viewport: Callable[[], tuple[int, int]],
    count: Callable[[Save], None],
    on_move: Callable[[Parts[Any], View, str], None],
) -> Screen | None:
    """Returns None if the save has gone or is damaged. `count` gets the finished match, unless it is practice."""
    saves, key = launcher.location(route)
    if not (save := saves.load(key, Save)):
        return None
    lesson = save.game.load().lesson if route.slot == "guided" else None
    try:
        host = _host(save, clock, lesson)
    except BadRecord as error:
        saves.mark_damaged(key, error)
        router.home()
        router.push(HomeRoute(route.game))  # that screen explains the damage
        return None
    present, recap = save.as_now(store), bool(save.pauses or not host.master.number)
    seats = LocalSeats(people(save.seats), present.seats, host.connect, store, preferences.setting, recap=recap)
    table = seats.open_table(clock, _table_options(route, save, lesson)._replace(on_move=on_move))
    practice = route.slot in ("practice", "guided")
    autosave = Autosave(saves, key, save, (lambda save: None) if practice else count)
    outdated, was_told = _outdated_dialog(router, partial(router.open_afresh, route._replace(introduce=False))), False

    def update(in_front: bool) -> None:
        nonlocal was_told
        table.set_in_front(in_front and not autosave.outdated)
        host.update(partial(Pacing.of, table))
        if table.playback.summary and rival_in(save) and max(table.view.scores) >= load_ladder().deciding_score:
            table.stop()
        latest = host.save._replace(armed=table.follow_up.armed, pauses=table.playback.pauses, hinted=table.hinted)
        autosave.write(latest)
        if not autosave.outdated and latest.finished and table.has_caught_up:
            router.open_afresh(ResultRoute(latest.to_text(), practice))
        elif autosave.outdated and router.route == route and router.dialog is not outdated:
            # Back from that dialog leaves the table, as closing it does.
            router.home() if was_told else router.open_dialog(outdated)
            was_told = True

    title = SLOT_NAMES["daily"] if isinstance(save.challenge, DailyDeal) else table.title(save.rules_name)

    def draw(ui: Ui) -> Node:
        skip = ui.button("skip-lesson", Text("飛ばす", "Skip"), router.home, "quiet") if lesson else None
        heading = Text("練習", "Practice") if practice else title
        return layout.draw(table, TableFrame(router, preferences, heading, viewport(), store.failing, corner=skip), ui)

    def close() -> None:
        table.close()
        host.close()

    def bug_report() -> str:
        return record_to_json(host.master.record)

    return Screen(draw, update, close, autosave.check_other_tabs, table, bug_report, present.faces, seats.setting)


def _host(save: Save, clock: Clock, lesson: Lesson | None) -> MatchHost:
    def follow_the_lesson(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
        """Finds this seat's own next step, since several seats can be asked at once."""
        steps, referee = lesson.steps if lesson else (), host.master.record.replay()
        while referee.to_move != view.seat:
            referee.play(steps[len(referee.moves)].move)
        yield Choice(steps[len(referee.moves)].move, "lesson")

    rival = rival_in(save)
    host = MatchHost(save, clock, strategy=follow_the_lesson if lesson else rival and rival.load_strategy())
    return host


def _table_options(route: TableRoute, save: Save, lesson: Lesson | None) -> TableOptions:
    deal = save.record.deal
    introduction = save.game.load().help(deal.players, deal.options).summary if route.introduce else ()
    greeting = (1, rival.greeting) if (rival := rival_in(save)) else None
    options = TableOptions(save.armed, save.pauses, save.hinted, greeting=greeting, introduction=introduction)
    if lesson:
        options = options._replace(introduction=lesson.introduction, script=lesson.steps, miss="never")
    return options._replace(introduction=()) if save.record.moves else options


def _outdated_dialog(router: Router, reopen: Action) -> Dialog:
    def body(ui: Ui) -> list[Node | None]:
        why = Text(
            "このタブは古くなったので、何も保存していません。", "This tab is out of date, so it has saved nothing."
        )
        words = Text("新しいほうの続きから", "Continue from the newer save")
        return [ui.text("p", why), ui.button("resume", words, reopen, "main")]

    return Dialog(
        "overtaken", Text("別のタブで試合が進んでいます", "The game went on in another tab"), body, router.home
    )
