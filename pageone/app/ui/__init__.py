"""The building blocks of every screen: markup, typesetting, furigana and controls."""

from pageone.app.ui.markup import (
    Child,
    Html,
    Node,
    aria,
    classed,
    escape,
    h,
    inert,
    inner_html,
    leaf,
    picture,
    pictures_in,
    to_html,
)
from pageone.app.ui.widgets import Action, Dialog, Ui
