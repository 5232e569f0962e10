"""Draws the pieces that several screens show, such as cards, avatars, option fields and dates."""

from collections.abc import Callable, Sequence
from datetime import date

from pageone.app.ui.markup import Node, aria, escape, h, leaf, picture
from pageone.app.ui.widgets import Action, Ui
from pageone.display.scene import Face
from pageone.engine import Option, Value
from pageone.engine.cards import JOKER, RANK, SUIT, card_name
from pageone.text import COMMA, NOTHING, Text, join, plain

PLACE = Text("{n}位", "{n:th}")
BACK = Text("戻る", "Back")
GO_HOME = Text("ホームへ", "Home")
RULING = Text("このアプリでの決まり", "Our ruling")
CANNOT_SAVE = Text(
    "今はこのブラウザに保存できません。遊べますが、閉じると消えます。",
    "This browser cannot save right now. You can play, but closing the tab loses the game.",
)
_CONFETTI = 12
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MOST_BUTTONS = 5
_BADGES = {"skip": Text("スキップ", "skip"), "reverse": Text("リバース", "reverse"), "wild": Text("ワイルド", "wild")}
_MARKS = {
    "new": Text("今来たカード", "new"),
    "bust": Text("アウトのカード", "bust"),
    "best": Text("一番強い", "winning"),
    "dim": Text("もう使わない", "spent"),
}


def face_name(face: Face) -> Text:
    if not face.card:
        return Text("裏向きのカード", "a face-down card")
    name = card_name(face.card) if face.card in SUIT else plain(face.card)
    return join([name, _BADGES.get(face.badge) or plain(face.badge), _MARKS.get(face.mark, NOTHING)], COMMA)


def _colour(card: str) -> str:
    return f"suit-{SUIT[card] or JOKER}" if card in SUIT else f"rank-{card}" if card else "back"


def card(face: Face, key: str | None = None) -> Node:
    """Draws a card. It is hidden from screen readers, so the element around it must give its name."""
    badge = None
    if face.badge:
        badge = h("span.badge", picture(face.badge) if face.badge in _BADGES else leaf("b", escape(face.badge)))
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
    """Draws only a card's rank and suit, for places where a whole card would be too small to read."""
    suit = SUIT.get(face.card)
    rank = "★" if face.card == JOKER else RANK.get(face.card, face.card)
    return h(
        f"span.small-card.{_colour(face.card)}.{face.mark}",
        leaf("b", escape(rank)),
        picture(f"suit-{suit}", "suit") if suit else None,
        data_card=face.card or None,
        aria_hidden="true",
    )


def cards(ui: Ui, selector: str, faces: tuple[Face, ...], draw: Callable[[Face], Node] = card) -> Node:
    label = ui.label(join(map(face_name, faces), Text("。", "; ")))
    drawn = map(draw, faces)
    return h(selector, *drawn, role="img" if faces else None, aria_label=label or None, style=f"--count:{len(faces)}")


def counted_cards(ui: Ui, faces: tuple[Face, ...]) -> Node | None:
    """Draws small cards, each above the points that its badge gives."""
    if not faces:
        return None
    return cards(ui, "span.counted", faces, lambda face: h("span", small_card(face), leaf("small", escape(face.badge))))


def real_browser_link(ui: Ui, address: str) -> Node:
    return ui.text("a.button.soft", Text("いつものブラウザで開く", "Open in your usual browser"), href=address)


def avatar(seat: int) -> Node:
    return picture(f"avatar-{seat}", "avatar")


def confetti(key: int) -> Node:
    return h("span.confetti", *(h("i", style=f"--piece:{piece}") for piece in range(_CONFETTI)), key=f"cheer{key}")


def option_field(ui: Ui, option: Option, current: Value, choose: Callable[[Value], None]) -> Node:
    if list(option.values) == [False, True]:
        return ui.switch(option.key, option.label, bool(current), choose)
    offered = [(value, option.name(value)) for value in option.values]
    if len(offered) > _MOST_BUTTONS:
        return ui.field(option.label, ui.select(option.key, option.label, offered, current, choose))
    return ui.choices(option.key, option.label, offered, current, choose)


def fold(ui: Ui, key: str, title: Text, icon: str, toggle: Action, *, is_open: bool) -> Node:
    """Draws a button that opens and closes a part of the page."""
    children = (picture(icon), ui.text("span", title), picture("more", "icon.chevron"))
    return ui.control("button.fold", key, toggle, *children, aria_expanded=aria(is_open))


def portrait(face: int) -> Node:
    """Draws a given face. Unlike a seat's avatar, it is not replaced by `with_faces`."""
    return picture(f"avatar-{face}", "avatar.portrait")


def with_faces(page: Node, faces: Sequence[int]) -> Node:
    """Replaces each seat's default avatar in the page with `faces[seat]`."""
    changes = {portrait(seat).content: portrait(face).content for seat, face in enumerate(faces) if face != seat}

    def changed(node: Node) -> Node:
        tag, attributes, content, key = node
        if not isinstance(content, str):
            return Node(tag, attributes, tuple(map(changed, content)), key)
        is_a_seats = content in changes and attributes.get("class") == "avatar"
        return Node(tag, attributes, changes[content], key) if is_a_seats else node

    return changed(page) if changes else page


def date_in_words(day: date) -> Text:
    return Text("{month}月{day}日", "{day} {name}").fill(month=day.month, day=day.day, name=_MONTHS[day.month - 1])


def month_in_words(day: date) -> Text:
    return Text("{year}年{month}月", "{name} {year}").fill(year=day.year, month=day.month, name=_MONTHS[day.month - 1])
