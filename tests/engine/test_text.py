from pageone.text import Text, percent


def test_a_number_chooses_its_word_or_becomes_an_ordinal():
    sentence = Text("{n}まい", "{n} {n:card/cards}, {n:th}")
    assert [sentence.fill(n=n).en for n in (1, 2, 3, 12)] == [
        "1 card, 1st",
        "2 cards, 2nd",
        "3 cards, 3rd",
        "12 cards, 12th",
    ]


def test_only_a_certainty_shows_as_0_or_100_percent():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
