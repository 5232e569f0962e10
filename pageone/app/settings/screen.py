"""The settings screen."""

# ruff: noqa: E501 (a sentence reads best on one line)

from functools import partial

from pageone.app.settings.options import SETTING
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.shell import Device, Router, dialogs, page
from pageone.app.shell.routes import PageRoute
from pageone.app.ui import Node, Ui, h, parts
from pageone.text import Text

_KEPT_HERE = Text(
    "記録や途中の試合はこのブラウザの中だけに残り、どこにも送られません。",
    "Saves and records stay in this browser and are sent nowhere.",
)
_OFFLINE = Text(
    "ホームの下に「オフラインでも遊べます」と出ていれば、インターネットがなくても遊べます。",
    "When the foot of the home screen says “Ready to play offline”, the games work with no network.",
)
_SEVEN_DAYS = Text(
    "iPhoneやiPadのSafariは、7日間開かなかったサイトのデータを消します。共有ボタンから「ホーム画面に追加」すると消えません。追加したアプリは空っぽで始まるので、「記録」で書き出して、読み込んでください。",
    "On an iPhone or iPad, Safari erases a site's data after seven days without a visit. An app added with Share, then Add to Home Screen, is spared. It starts empty, so export under Records and import there.",
)


def draw(router: Router, preferences: StoredPreferences, device: Device, ui: Ui) -> Node:
    fields = [
        parts.option_field(ui, option, preferences.setting(key), partial(preferences.set, key))
        for key, option in SETTING.items()
    ]
    own = Text(
        "メンバーが自分用のサポートを選んでいるときは、そちらが優先されます。「メンバー」で変えられます。",
        "A member's own helps take the place of these while that member plays. Change them under People.",
    )
    advice = (_KEPT_HERE,) if device.in_line else (_KEPT_HERE, _OFFLINE, _SEVEN_DAYS)
    saving = ui.text("h2", Text("保存とオフライン", "Saves and offline play"))
    return page(
        router,
        ui,
        Text("設定", "Settings"),
        h("section.box.fields", ui.text("p.note", own), *fields),
        h("section.box", saving, *(ui.text("p", words) for words in advice)),
        h("section.box", ui.text("h2", dialogs.KEYS_TITLE), dialogs.key_list(ui)),
        ui.button("licences", Text("ライセンス", "Licences"), partial(router.push, PageRoute("licences")), "soft"),
    )
