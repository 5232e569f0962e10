import ast
import re
import string

import pytest

from pageone.app.ui.furigana import annotate
from pageone.app.ui.typeset import spoken, written
from pageone.tools.site import shipped_sources

JAPANESE = "[ぁ-んァ-ン一-龠]"


def text_pairs():
    for path, source in shipped_sources().items():
        for node in ast.walk(ast.parse(source)):
            is_text = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"
            if is_text and all(isinstance(argument, ast.Constant) for argument in node.args):
                yield f"{path}:{node.lineno}", *(argument.value for argument in node.args)


def test_every_sentence_is_in_both_languages():
    pairs = list(text_pairs())
    assert len(pairs) > 500
    for where, ja, en in pairs:
        assert not re.search(JAPANESE, en), where
        literal = "".join(words for words, *_ in string.Formatter().parse(en))
        if len(re.findall("[a-z]{3,}", literal)) > 1:
            assert re.search(JAPANESE, ja), where
        assert en or not ja, where


def test_every_kanji_has_a_reading():
    bare = {
        word
        for _, ja, _ in text_pairs()
        for word in re.findall("[一-龠々]+", re.sub("<ruby>.*?</ruby>", "", annotate(ja)))
    }
    assert not bare


@pytest.mark.parametrize(
    ("words", "reading"),
    [
        ("1人上がったら", "ひとりあがったら"),
        ("4人と次の人", "4にんとつぎのひと"),
        ("出して、出たら上に", "だして、でたらうえに"),
        ("3勝で勝ち", "3しょうでかち"),
        ("数を数える", "かずをかぞえる"),
        ("手札の数字", "てふだのすうじ"),
        ("消えたら消す", "きえたらけす"),
        ("3回で回る", "3かいでまわる"),
        ("12月26日と1月3日の日", "12がつ26にちと1がつ3かのひ"),
        ("山札の上が見える", "やまふだのうえがみえる"),
    ],
)
def test_a_reading_follows_its_context(words, reading):
    assert re.sub("<ruby>.*?<rt[^>]*>(.*?)</rt></ruby>", r"\1", annotate(words)) == reading


def test_suits_are_drawn_and_spoken_as_words():
    assert "♥" not in written("♥7か8", "ja")
    assert spoken("♥10と♠", "ja") == "ハートの10とスペード"
    assert spoken("Play Q♦ or ♣.", "en") == "Play queen of diamonds or clubs."
