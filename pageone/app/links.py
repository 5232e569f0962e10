"""Links that fill in the set-up: `#game=judge&players=3&seed=7&pace=instant&lang=en`."""

from collections.abc import Callable
from typing import NamedTuple

from pageone.app.chairs import common_level, people
from pageone.app.settings import SETTING
from pageone.app.setup import MAIN_GAME, Setup
from pageone.engine.errors import BadOptions, shown
from pageone.engine.game import Game
from pageone.engine.options import Value, spell, unspell
from pageone.engine.referee import checked_seed
from pageone.engine.text import Text
from pageone.engine.thinking import LEVELS
from pageone.games import find_game

MAX_LENGTH = 2_000


class Link(NamedTuple):
    setup: Setup
    settings: dict[str, Value]
    """They hold for this visit, and are never stored."""


def parse(fragment: str, last_setup: Callable[[Game], Setup]) -> Link:
    """Raises BadOptions. A link that names a deal or any rule means the same to everyone, whatever they last played."""
    if len(fragment) > MAX_LENGTH:
        raise BadOptions(
            Text("リンクが長すぎます（{n:,}文字まで）。", "The link is too long: the limit is {n:,} characters.").fill(
                n=MAX_LENGTH
            )
        )
    words: dict[str, str] = {}
    for pair in filter(None, fragment.removeprefix("#").split("&")):
        key, _, word = map(_unescaped, pair.partition("="))
        if words.setdefault(key, word) != word:
            raise BadOptions(Text("{key}が2回書いてあります。", "{key} is given twice.").fill(key=shown(key)))
    settings: dict[str, Value] = {
        key: _one_of(key, words.pop(key), [*map(spell, SETTING[key].values)])
        for key in ("lang", "pace")
        if key in words
    }
    game = find_game(words.pop("game", MAIN_GAME.id))
    setup = last_setup(game)
    level = _one_of("level", words.pop("level"), list(LEVELS)) if "level" in words else None
    if words:
        setup = _described(setup, words)
    return Link(setup.with_level(level) if level else setup, settings)


def _unescaped(word: str) -> str:
    if "%" not in word:
        return word
    from urllib.parse import unquote  # slow to import, and our own links never need it

    return unquote(word)


def _described(last: Setup, words: dict[str, str]) -> Setup:
    """The link decides the rules and the deal; the family keeps its seats and names."""
    game = last.game
    usual = Setup.usual(game)
    players = _number(words.pop("players", str(usual.players)))
    seed = checked_seed(_number(words.pop("seed"))) if "seed" in words else None
    preset, seat = words.pop("preset", usual.preset), words.pop("seat", "0")
    options = {key: unspell(game.option(key), word) for key, word in words.items()}
    game.settle(players, preset, options)
    seated = last.with_players(int(players))
    chairs = seated.chairs if people(seated.chairs) else usual.with_players(int(players)).chairs
    setup = Setup(game, chairs, preset, {}, seed).with_options(options)
    wanted = int(_one_of("seat", seat, [str(number) for number in range(setup.players)]))
    own, *others = people(chairs)
    if seed is None or others:
        return setup
    return setup.with_chair(own, chairs[wanted]).with_chair(wanted, chairs[own])  # the cards go with the seat


def _number(word: str) -> int | str:
    """A word that is no number is passed on, so that the check which follows can name it."""
    return int(word) if word.isascii() and word.removeprefix("-").isdigit() else word


def _one_of(key: str, word: str, known: list[str]) -> str:
    if word not in known:
        wrong = Text("{key}は{word}にできません。えらべるもの: {known}", "{key} cannot be {word}. It can be: {known}.")
        raise BadOptions(wrong.fill(key=key, word=shown(word), known=", ".join(known)))
    return word


def fragment_for(setup: Setup) -> str:
    """Names stay out of links. A link to a deal names the seat and level, so that a friend gets the same game."""
    words: dict[str, Value] = {"game": setup.game.id, "players": setup.players}
    if setup.preset:
        words["preset"] = setup.preset
    words |= setup.changes
    if setup.seed is not None:
        words["seed"] = setup.seed
        own, *others = people(setup.chairs)
        if own and not others:
            words["seat"] = own
        if (level := common_level(setup.chairs)) in LEVELS:
            words["level"] = level
    return "#" + "&".join(f"{key}={spell(value)}" for key, value in words.items())
