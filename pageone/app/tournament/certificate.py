"""Draws a tournament's certificate as an SVG, which is shown, printed and shared."""

from pageone.app.league.standings import Row
from pageone.app.tournament.tournament import Tournament
from pageone.app.ui import escape, parts
from pageone.games import GAMES
from pageone.text import COMMA, Text, join, unquoted

_WIDTH, _HEIGHT, _TEXT_WIDTH = 1080, 1400, 820
_INK, _GOLD, _RED = "#33283a", "#b8860b", "#b8333b"


def award(row: Row) -> Text:
    return Text("優勝", "Champion") if row.rank == 1 else Text("第{n}位", "{n:th} place").fill(n=row.rank)


def draw(tournament: Tournament, row: Row, language: str) -> str:
    def line(words: Text, y: int, size: int, fill: str = _INK) -> str:
        said = unquoted(words.say(language))
        fitting = min(size, _TEXT_WIDTH / sum(0.68 if letter.isascii() else 1.1 for letter in said))
        return f'<text x="{_WIDTH // 2}" y="{y}" font-size="{fitting:.0f}" fill="{fill}">{escape(said)}</text>'

    games = [GAMES[each.game].title for each in tournament.rounds]
    earned = Text("あなたは大会で{n}点をとりました", "earned {n} {n:point/points} in the tournament").fill(n=row.points)
    day = Text("{year}年{day}", "{day} {year}").fill(year=tournament.day.year, day=parts.date_in_words(tournament.day))
    corners = ((x, y) for x in (70, _WIDTH - 70) for y in (70, _HEIGHT - 70))
    shapes = [
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="#fffaea"/>',
        f'<g fill="none" stroke="{_GOLD}"><rect x="40" y="40" width="1000" height="1320" rx="20" stroke-width="14"/>',
        '<rect x="70" y="70" width="940" height="1260" stroke-width="4"/></g>',
        *(f'<path d="M{x} {y - 34}l34 34-34 34-34-34z" fill="{_GOLD}"/>' for x, y in corners),
        '<clipPath id="portrait"><circle cx="130" cy="130" r="130"/></clipPath>',
        line(Text("賞　状", "Certificate"), 250, 130),
        line(award(row), 400, 100, _RED),
        '<g transform="translate(410 450)" clip-path="url(#portrait)">',
        f'<use href="#avatar-{row.player.face}" width="260" height="260"/></g>',
        line(Text("{who} 殿", "{who}").fill(who=row.name), 830, 96),
        line(earned, 940, 48),
        line(Text("そのがんばりをたたえます", "Well played!"), 1010, 48),
        *(line(join(games[at : at + 3], COMMA), 1120 + 16 * at, 32) for at in range(0, len(games), 3)),
        line(day, 1260, 40),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        f'text-anchor="middle" font-weight="800">{"".join(shapes)}</svg>'
    )
