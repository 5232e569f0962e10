"""Draws this device's QR code, and the camera or text field that reads the other device's code."""

from functools import partial

from pageone.app.room.network import Network, Scanner
from pageone.app.shell import Sharing
from pageone.app.ui import Child, Html, Node, Ui, escape, h, leaf, picture
from pageone.text import Text, plain

# The host's screen and the guest's show the same three steps under the same numbers.
_STEPS = ("step-invite", "step-name", "step-reply")


def step(ui: Ui, number: int, title: Text, *content: Child) -> Node:
    art = _STEPS[number - 1]
    heading = h(
        "div.step-head", ui.text("span.step-number", plain(number)), ui.text("h2", title), picture(art, "step-art")
    )
    return h(f"section.box.step.{art}", heading, *content, key=art)


def own_code(ui: Ui, network: Network, sharing: Sharing, code: str, hook: str) -> Node:
    """Draws a code as a QR picture. `hook` names the attribute in which programs find its text."""
    if not code:
        return h("div.code.pending", ui.text("p", Text("準備しています…", "Getting ready…"), role="status"))
    label = ui.label(Text("QRコード", "QR code"))
    return h(
        "div.code",
        leaf("div.qr", Html(network.qr_picture(code)), role="img", aria_label=label),
        ui.button("copy-code", Text("コピーする", "Copy"), partial(sharing.copy, code), "quiet", "link"),
        ui.text("p.note", sharing.outcome, role="status"),
        leaf("textarea", escape(code), readonly=True, rows=3, aria_label=label) if sharing.copy_failed else None,
        **{hook: code},
    )


def scanner(ui: Ui, scanning: Scanner, field: str, refusal: Node | None) -> list[Node | None]:
    """`refusal` says why the last code was not accepted. It stands between the camera and the paste field."""
    refused = Text(
        "カメラが使えません。ブラウザの設定で、このサイトのカメラを許可するか、コードをコピーして、貼り付けてください。",
        "The camera is refused or missing. Allow it for this site in the browser's settings, or copy and paste the code.",
    )
    label = Text("相手の画面でコピーしたコード", "The code copied on the other device")
    if not scanning.is_looking:
        camera = ui.button("camera", Text("カメラで読み取る", "Start the camera"), scanning.start, "soft", "phones")
    elif scanning.camera_refused:
        again = ui.button("camera", Text("カメラをもう一度試す", "Try the camera again"), scanning.start, "soft")
        camera = ui.notice("camera", refused, again)
    else:
        camera = h("video.camera", id="camera", autoplay=True, muted=True, playsinline=True, aria_hidden="true")
    paste = Text("カメラを使わずに貼り付ける", "Paste a code instead")
    return [
        camera,
        refusal,
        ui.button("room-paste", paste, scanning.open_field, "quiet", "pencil"),
        None
        if scanning.pasted is None
        else h(
            "div.paste",
            ui.entry(
                field, label, scanning.pasted, scanning.type_in, data_enter="room-accept", placeholder=ui.label(label)
            ),
            ui.button("room-accept", Text("つなぐ", "Connect"), scanning.accept, "soft", "check"),
        ),
    ]
