"""What opens over a screen. Any dialog pauses the table."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from pageone.app import links
from pageone.app.app import App, Dialog
from pageone.app.markup import Node, escape, h, leaf
from pageone.app.screens import parts
from pageone.app.setup import Setup
from pageone.app.sitting import Sitting
from pageone.app.ui import Ui
from pageone.engine import documents
from pageone.engine.game import Game, View
from pageone.engine.record import Record
from pageone.engine.text import NOTHING, Text, plain

_LOG_LENGTH = 60
KEYS = (
    ("← →", Text("カードやボタンをえらぶ", "Move between cards and buttons")),
    ("↑ ↓", Text("いま使えるものだけをえらぶ", "Move between those that can be used")),
    ("Enter", Text("出す・おす", "Play or press")),
    ("1", Text("かけ声（ページワン！）", "Make the call (Page One!)")),
    ("Esc", Text("とじる・メニュー", "Close, or open the menu")),
    ("?", Text("このせつめい", "Show these keys")),
)
KEYS_TITLE = Text("キーボード", "Keyboard")


def draw(app: App, dialog: Dialog, ui: Ui) -> Node:
    close = ui.icon_button("close", Text("とじる", "Close"), dialog.on_close or app.close_dialog, "close")
    body = dialog.body(ui)
    title = ui.text("h2", dialog.title, id="dialog-title", tabindex=-1, data_focus="otherwise")
    box = h("div.panel", h("div.panel-head", title, close), *body)
    return h(
        f"div.dialog.{dialog.key}",
        box,
        role="dialog",
        aria_modal="true",
        aria_labelledby="dialog-title",
        key=dialog.key,
    )


def menu(app: App, sitting: Sitting) -> None:
    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.button(
                "carry-on",
                Text("ゲームにもどる", "Back to the game"),
                app.close_dialog,
                "main",
                "play",
                data_focus=True,
            ),
            ui.button("back", Text("ふりかえりにもどる", "Back to the review"), app.host.go_back, "soft", "chart")
            if app.visit and app.visit.branch
            else None,
            ui.button("help", Text("ルール", "Rules"), partial(app.open_help, sitting.game), "soft", "book"),
            ui.button("settings", Text("せってい", "Settings"), partial(app.go, "settings"), "soft", "sliders"),
            ui.button("home", parts.HOME, partial(app.go, "home"), "soft", "home"),
            ui.text("p.problem", parts.CANNOT_SAVE) if app.store.failing else None,
        ]

    app.dialog = Dialog("menu", Text("ひと休み", "Paused"), body)


def confirm_stop(app: App, sitting: Sitting) -> None:
    def stop() -> None:
        app.close_dialog()
        sitting.stop()

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.text(
                "p", Text("いまのチップの数で、順位を決めます。", "The chips as they stand will decide the places.")
            ),
            ui.button("confirm", Text("やめて、けっかを見る", "Stop and see the result"), stop, "danger"),
            ui.button("carry-on", Text("続ける", "Play on"), app.close_dialog, "main", data_focus=True),
        ]

    app.dialog = Dialog("stop", Text("ここでやめますか？", "Stop here?"), body)


def log_lines(sitting: Sitting, view: View) -> Iterator[Text]:
    """The latest first."""
    lines = (sitting.referee.parts.beat(event, view, sitting.names).text for event in reversed(view.history))
    return (line for line in lines if line != NOTHING)


def log(app: App, sitting: Sitting) -> None:
    def body(ui: Ui) -> list[Node | None]:
        lines = islice(log_lines(sitting, sitting.view), _LOG_LENGTH)
        return [h("ol.log", *(ui.text("li", line) for line in lines), tabindex=0)]

    app.dialog = Dialog("log", Text("これまでのできごと（新しい順）", "What happened, latest first"), body)


def key_list(ui: Ui) -> Node:
    return h("dl.keys", *(node for key, words in KEYS for node in (ui.text("dt", plain(key)), ui.text("dd", words))))


def keys(app: App) -> None:
    app.dialog = app.dialog or Dialog("keys", KEYS_TITLE, lambda ui: [key_list(ui)])


def _copyable(app: App, text: str, label: Text) -> Callable[[Ui], list[Node | None]]:
    outcome = NOTHING

    def copied(worked: bool) -> None:
        nonlocal outcome
        outcome = (
            Text("コピーしました。", "Copied.")
            if worked
            else Text(
                "コピーできませんでした。上の文字をえらんでコピーしてください。",
                "Could not copy. Select the text above and copy it yourself.",
            )
        )

    return lambda ui: [
        leaf("textarea", escape(text), readonly=True, rows=4, aria_label=ui.label(label)),
        ui.button("copy", Text("コピーする", "Copy"), partial(app.host.copy, text, copied), "soft", "link"),
        ui.text("p.note", outcome, role="status"),
    ]


def share(app: App, title: Text, setup: Setup) -> None:
    app.dialog = Dialog(
        "share", title, _copyable(app, app.host.address + links.fragment_for(setup), Text("リンク", "Link"))
    )


def overtaken(app: App, game: Game) -> Dialog:
    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.text(
                "p",
                Text(
                    "このタブは古くなったので、何もほぞんしていません。",
                    "This tab is out of date, so it has saved nothing.",
                ),
            ),
            ui.button(
                "resume",
                Text("新しいほうの続きから", "Continue from the newer save"),
                partial(app.resume, game),
                "main",
            ),
        ]

    title = Text("べつのタブでゲームが進んでいます", "The game went on in another tab")
    return Dialog("overtaken", title, body, partial(app.go, "home"))


def report_fault(app: App, error: Exception) -> None:
    """Drops whatever was going on, since its state cannot be trusted. The save holds the last whole move."""
    import traceback

    report = "".join(traceback.format_exception(error))
    visit, review = app.visit, app.review
    app.visit = app.review = None
    if visit:
        visit.sitting.set_paused(True)
        visit.turn.end()
    if review:
        review.close()
    if record := Record.of(visit.sitting.referee) if visit else review.save.record if review else None:
        report += "\n" + documents.write(record.to_data())
    copyable = _copyable(app, report, Text("エラーのなかみ", "Error report"))
    game = visit.sitting.game if visit and not visit.practice else None

    def body(ui: Ui) -> list[Node | None]:
        about = Text(
            "ゲームは、さいごの手までほぞんされています。なおすために、下の文字をコピーして知らせてください。",
            "Your game is saved up to its last move. To help us fix this, copy the text below into a bug report.",
        )
        resume = ui.button("resume", Text("続きから", "Continue"), partial(app.resume, game), "main") if game else None
        return [ui.text("p", about), *copyable(ui), resume]

    app.go("home")
    app.dialog = Dialog("fault", Text("ごめんなさい、エラーがおきました", "Sorry, something went wrong"), body)
