"""The notices at the top of the home screen."""

from functools import partial

from pageone.app.home.home import Home
from pageone.app.match.saves import SLOTS
from pageone.app.people.roster import PEOPLE
from pageone.app.settings.preferences import DESIGN, NEWER_SETTINGS, PREFERENCES, RULE_SETS, Design
from pageone.app.setup.setups import SETUPS
from pageone.app.ui import Node, Ui
from pageone.text import Text


def draw(home: Home, ui: Ui) -> list[Node | None]:
    notices, form = home.notices, home.form
    bad_link = Text("このリンクは開けません。{why}", "This link cannot be used. {why}")
    Design.load(home.store)  # the page reads it only after this screen is drawn
    stored = (
        *((prefix + home.game.id, Text("途中の試合", "saved game")) for prefix in SLOTS.values()),
        (RULE_SETS, Text("名前をつけたルール", "list of named rules")),
        (PEOPLE, Text("メンバー", "roster")),
        (SETUPS, Text("席とルール", "seats and rules")),
        (DESIGN, Text("カードとテーブルの模様", "card back and tablecloth")),
        *((key, Text("設定", "settings")) for key in (PREFERENCES, NEWER_SETTINGS)),
    )
    return [
        notices.update_offer(ui),
        ui.notice("link", bad_link.fill(why=form.link_problem), tone="bad") if form.link_problem else None,
        notices.real_browser_offer(ui, form.unused_link(home.game) or f"#game={home.game.id}"),
        home.room.notice(home.router, ui),
        notices.cannot_save(ui),
        *(notices.damage(ui, key, what) for key, what in stored),
        _home_screen_offer(home, ui),
        notices.file_outcome(ui),
    ]


def _home_screen_offer(home: Home, ui: Ui) -> Node | None:
    device, preferences = home.platform.device, home.preferences
    if not device.on_ios or device.installed or device.in_line or "home-screen" in preferences.current.seen:
        return None
    words = Text(
        "Safariは、7日間開かなかったサイトの記録を消します。共有ボタンから「ホーム画面に追加」すると消えません。"
        "今の記録は、書き出して、追加したアプリで読み込めます。",
        "Safari erases a site's saves after seven days without a visit. Share, then Add to Home Screen, keeps them. "
        "Export what you have here, and import it in the added app.",
    )
    dismiss = partial(preferences.change, lambda known: known.having_seen("home-screen"))
    got_it = ui.button("dismiss", Text("わかった", "Got it"), dismiss, "soft")
    return ui.notice("home-screen", words, home.notices.export_button(ui, home.export_text), got_it)
