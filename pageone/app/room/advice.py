"""What a room's screens advise about the network, the screen's lock and different versions."""

from pageone.app.room.codes import OTHER_RELEASE
from pageone.app.room.network import Network
from pageone.app.shell import Device, Offline
from pageone.app.ui import Node, Ui
from pageone.text import Text, join

ONE_NETWORK = Text(
    "全員が同じWi-Fiにつないでください。Wi-Fiがなければ、遊ばない人のスマホのテザリングを使います。",
    "Everyone needs the same Wi-Fi. Without one, use the hotspot of a phone that is not playing.",
)
IF_UNREACHABLE = join(
    [
        ONE_NETWORK,
        Text(
            "テザリング中のiPhoneでは、部屋を開けないことがあります。Androidでは、ブラウザに「付近のデバイス」を許可してください。"
            "お店やホテルのWi-Fiでは、つながらないことがあります。",
            "An iPhone that gives the hotspot probably cannot host. On Android, give the browser the Nearby devices "
            "permission. Hotel and guest Wi-Fi often keeps devices apart.",
        ),
    ]
)
_WHO_MUST_UPDATE = {
    "looking": Text("どちらが古いか、調べています…", "Finding out which is older…"),
    "another": Text("このスマホが古いので、新しいバージョンを取り寄せています…", "This one is older, and is fetching the new version…"),
    "this": Text(
        "このスマホは最新です。相手の画面に出る「新しくする」を押してもらい、新しいコードを読み取ってください。出ないときは、相手のスマホをインターネットにつないでください。",
        "This one is up to date, so the other must update. Ask them to press Update, which appears once they are online, and then scan their new code.",
    ),
    "unknown": Text(
        "どちらが古いか、調べられません。両方をインターネットにつないでください。古いほうに「新しくする」が出ます。出なければ、ページを開き直してください。",
        "It is not known which is older. Go online with both, and Update appears on the older one. If it does not, reload the page.",
    ),
}  # fmt: skip
_THIS_MUST_UPDATE = Text("このスマホが古いので、「新しくする」を押してください。", "This one is older: press Update.")


def explained(problem: Text, offline: Offline) -> Text:
    """Adds to a refusal for different versions which of the two devices must update."""
    if problem != OTHER_RELEASE:
        return problem
    return join([problem, _THIS_MUST_UPDATE if offline.update_waiting else _WHO_MUST_UPDATE[offline.newest]])


def staying_awake(network: Network, device: Device, ui: Ui) -> Node | None:
    """Says what to do if the browser is not keeping the screen on."""
    if network.wake_lock == "works":
        return None
    if network.wake_lock == "needs a tap":
        words = Text("画面を1回タップすると、消えないようになります。", "Tap the screen once to keep it on.")
    elif device.on_ios:
        words = Text(
            "このままでは画面が消えます。「設定」の「画面表示と明るさ」で、「自動ロック」を長くしてください。",
            "This screen cannot be kept on. Lengthen Auto-Lock in Settings, under Display & Brightness.",
        )
    else:
        words = Text(
            "このままでは画面が消えます。「設定」の「ディスプレイ」で、画面が消えるまでの時間を長くしてください。",
            "This screen cannot be kept on. Lengthen the screen timeout in Settings, under Display.",
        )
    return ui.notice("awake", words)
