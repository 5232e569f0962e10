"""Pieces that several screens show: cards, avatars and the heading of a page."""

from collections.abc import Callable

from pageone.app.app import App
from pageone.app.markup import Child, Node, h, leaf, picture
from pageone.app.markup import escape as escaped
from pageone.app.ui import Ui
from pageone.engine.cards import JOKER, RANK, SUIT, card_name
from pageone.engine.scene import Face
from pageone.engine.text import COMMA, NOTHING, Text, join, plain

PLACE = Text("{n}位", "{n:th}")
BACK = Text("もどる", "Back")
HOME = Text("ホームへ", "Home")
RULING = Text("このアプリでの決まり", "Our ruling")
CANNOT_SAVE = Text(
    "このブラウザには、いまほぞんできません。あそべますが、とじると消えます。",
    "This browser cannot save right now. You can play, but closing the tab loses the game.",
)
_BADGES = {"skip": Text("スキップ", "skip"), "reverse": Text("リバース", "reverse"), "wild": Text("ワイルド", "wild")}
_MARKS = {
    "new": Text("いま来たカード", "new"),
    "bust": Text("アウトのカード", "bust"),
    "best": Text("いちばん強い", "winning"),
    "dim": Text("もう使わない", "spent"),
}


def face_name(face: Face) -> Text:
    if not face.card:
        return Text("うら向きのカード", "a face-down card")
    name = card_name(face.card) if face.card in SUIT else plain(face.card)
    return join([name, _BADGES.get(face.badge) or plain(face.badge), _MARKS.get(face.mark, NOTHING)], COMMA)


def _colour(card: str) -> str:
    return f"suit-{SUIT[card] or JOKER}" if card in SUIT else f"rank-{card}" if card else "back"


def card(face: Face, key: str | None = None) -> Node:
    """For the eye alone: whatever holds it says its name."""
    badge = None
    if face.badge:
        badge = h("span.badge", picture(face.badge) if face.badge in _BADGES else leaf("b", escaped(face.badge)))
    return h(
        f"span.card.{_colour(face.card)}.{face.mark}",
        picture(f"card-{face.card or 'back'}", "face"),
        badge,
        None if face.owner is None else avatar(face.owner),
        data_card=face.card or None,
        aria_hidden="true",
        key=key,
    )


def small_card(face: Face) -> Node:
    """Where a whole face would be too small to read: the rank, and the suit if there is one."""
    suit = SUIT.get(face.card)
    rank = "★" if face.card == JOKER else RANK.get(face.card, face.card)
    return h(
        f"span.small-card.{_colour(face.card)}.{face.mark}",
        leaf("b", escaped(rank)),
        picture(f"suit-{suit}", "suit") if suit else None,
        data_card=face.card or None,
        aria_hidden="true",
    )


def cards(ui: Ui, selector: str, faces: tuple[Face, ...], draw: Callable[[Face], Node] = card) -> Node:
    label = ui.label(join(map(face_name, faces), Text("。", "; ")))
    drawn = map(draw, faces)
    return h(selector, *drawn, role="img" if faces else None, aria_label=label or None, style=f"--count:{len(faces)}")


def real_browser_link(ui: Ui, address: str) -> Node:
    """LINE hands a link with this query to the phone's own browser."""
    return ui.text("a.button.soft", Text("いつものブラウザで開く", "Open in your usual browser"), href=address)


def avatar(seat: int) -> Node:
    return picture(f"avatar-{seat}", "avatar")


def page(app: App, ui: Ui, title: Text, *content: Child) -> Node:
    """A screen that scrolls, with a way back."""
    heading = h(
        "header.page-head",
        ui.icon_button("back", BACK, app.host.go_back, "back"),
        ui.text("h1", title, tabindex=-1, data_focus=True),
    )
    return h(f"main.page.{app.screen}", heading, *content, key=app.screen)


def fold(app: App, ui: Ui, key: str, title: Text, icon: str) -> tuple[Node, bool]:
    """A button that folds a part of the page away, and whether that part is open."""
    is_open = key in app.unfolded

    def toggle() -> None:
        app.unfolded ^= {key}

    children = (picture(icon), ui.text("span", title), picture("more", "icon.chevron"))
    return ui.control("button.fold", key, toggle, *children, aria_expanded=str(is_open).lower()), is_open
