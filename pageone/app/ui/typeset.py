"""Turns a sentence into markup, or into what a screen reader should say."""

import re
from functools import lru_cache

from pageone.app.ui.furigana import annotate
from pageone.app.ui.markup import Html, escape
from pageone.engine.cards import SUIT_SIGN
from pageone.text import CLOSE_QUOTE, OPEN_QUOTE, Text

_SUIT_WORDS = {
    "♠": Text("スペード", "spades"),
    "♥": Text("ハート", "hearts"),
    "♦": Text("ダイヤ", "diamonds"),
    "♣": Text("クラブ", "clubs"),
}
_CARD = re.compile("[♠♥♦♣](10|[2-9AJQK])|(10|[2-9AJQK])[♠♥♦♣]")
_NUMBER = re.compile(r"(?<=\u2060)[+−][0-9]+|[0-9]+<ruby>.*?</ruby>")
"""A browser would end a line between a number and its sign, or before a unit that has a reading."""
_START_OF_A_WORD = r"[「（0-9ァ-ヴ\u4e00-\u9fff]|<(?:ruby|span|svg|bdi)"
_END_OF_A_PHRASE = re.compile(f"[、。！？を](?![」）、。])|[はがにでとものやかてらば](?={_START_OF_A_WORD})")
_SIGN_AND_PARTICLE = re.compile("(?:<svg[^>]*><use[^>]*></svg>|」)[かでにをと](?![すき])")
_READING_AND_ENDING = re.compile("<ruby>(?:(?!</ruby>).)*</ruby>[ぁ-ん]")
_UNBROKEN = r'<span class="unbroken">\g<0></span>'
_RANK_WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def _pieces(words: str) -> list[str]:
    """Splits a sentence into pieces. Those at odd positions were typed by a player."""
    return words.replace(CLOSE_QUOTE, OPEN_QUOTE).split(OPEN_QUOTE)


@lru_cache(maxsize=512)
def written(words: str, language: str, furigana: bool = False) -> Html:
    return Html(
        "".join(
            f"<bdi>{escape(piece)}</bdi>" if index % 2 else _our_words(piece, language, furigana)
            for index, piece in enumerate(_pieces(words))
        )
    )


@lru_cache(maxsize=128)
def in_phrases(markup: Html) -> Html:
    """Marks where a Japanese line may break: after punctuation or a particle. Browsers would break inside a word."""
    joined = _SIGN_AND_PARTICLE.sub(_UNBROKEN + "<wbr>", markup)
    marked = _END_OF_A_PHRASE.sub(r"\g<0><wbr>", joined).replace("<wbr></span>", "</span>")
    return Html(_READING_AND_ENDING.sub(_UNBROKEN, marked))


def _our_words(words: str, language: str, furigana: bool) -> str:
    markup: str = escape(words)
    if furigana and language == "ja":
        markup = annotate(markup)
    markup = _NUMBER.sub(_UNBROKEN, _CARD.sub(_UNBROKEN, markup))
    for suit, sign in SUIT_SIGN.items():
        if sign in markup:  # phones would turn the character into an emoji
            label = _SUIT_WORDS[sign].say(language)
            drawing = f'<svg class="suit suit-{suit}" role="img" aria-label="{label}"><use href="#suit-{suit}"/></svg>'
            markup = markup.replace(sign, drawing)
    return markup


@lru_cache(maxsize=512)
def spoken(words: str, language: str) -> str:
    def in_words(found: re.Match[str]) -> str:
        suit, rank = _SUIT_WORDS[found["suit"]].say(language), found["rank"]
        if not rank:
            return suit
        return f"{suit}の{rank}" if language == "ja" else f"{_RANK_WORDS.get(rank, rank)} of {suit}"

    suit, rank = "(?P<suit>[♠♥♦♣])", "(?P<rank>10|[2-9AJQK])?"
    card = suit + rank if language == "ja" else rank + suit
    return "".join(
        piece if index % 2 or _SUIT_WORDS.keys().isdisjoint(piece) else re.sub(card, in_words, piece)
        for index, piece in enumerate(_pieces(words))
    )
