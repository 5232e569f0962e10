"""Reads and writes the links that fill in the set-up, such as `#game=judge&players=3&seed=7&lang=en`."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeVar, cast
from urllib.parse import parse_qsl, quote, unquote

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.names import NAME_TOO_LONG, name_is_too_long, spelling, tidy_name
from pageone.app.config.seats import common_level, people
from pageone.app.settings.options import SETTING
from pageone.app.shell.routes import RulesRoute
from pageone.cpu.strategy import LEVELS
from pageone.engine import BadOptions, Value, checked_seed, shown, spell, unspell
from pageone.games import DEFAULT_GAME, GAMES, find_game
from pageone.games.interface import Game
from pageone.text import Text

Word = TypeVar("Word", bound=str)

MAX_LENGTH = 2_000
_KEYS = ("game", "players", "preset", "seed", "seat", "level", "lang", "pace")
_SENTENCE_ENDS = ".,;:!/)]>'\"。、」』】…"
_NAME = re.compile(r"(?<=[#?&;])name=([^&#]*)", re.IGNORECASE)
_SENDER = re.compile(r"[#?&;]\s*ref_from=([^&#]*)", re.IGNORECASE)
# A sender's keys begin with `ref_`, which earlier releases drop as tracking, so that they still open the deal.
_SCREEN_KEY = re.compile(r"(?<=[#?&;])(puzzle|daily|place|score|ref_place|ref_score|ref_id)=([^&#?]*)")
_TRACKING = (
    *("utm_", "fbclid", "gclid", "dclid", "gbraid", "wbraid", "msclkid", "yclid", "twclid", "ttclid", "ldtag_cl"),
    *("igsh", "mibextid", "mc_", "_ga", "_gl", "ref", "openexternalbrowser"),
)


class ParsedLink(NamedTuple):
    config: MatchConfig
    settings: dict[str, Value]
    """The settings in the link. They hold for this visit, and are never stored."""
    names_a_game: bool
    """False if the link says nothing about what to play."""


def parse(link: str, last_setup: Callable[[Game], MatchConfig]) -> ParsedLink:
    """Reads an address from its `?` or `#` on. Raises BadOptions.

    A link that names a seed or any rule starts from the default rules, so it means the same to everyone.
    """
    if len(link) > MAX_LENGTH:
        raise BadOptions(
            Text("リンクが長すぎます（{n:,}文字まで）。", "The link is too long: the limit is {n:,} characters.").fill(
                n=MAX_LENGTH
            )
        )
    named = _NAME.search(link)  # taken out first, since the rest is read without its case and spaces
    name, link = tidy_name(unquote(named[1])).strip() if named else "", _NAME.sub("", link)
    query, _, fragment = link.partition("#") if link.startswith(("?", "#")) else ("", "", link)
    words = _words(fragment)
    if in_query := _pairs(query):
        # Hosts and apps put their own keys in the query, so only what looks like ours is taken from it.
        words = {key: word for key, word in in_query if _resembles_a_key(key)} | words
    settings: dict[str, Value] = {
        key: _one_of(key, words.pop(key), [*map(spell, SETTING[key].values)])
        for key in ("lang", "pace")
        if key in words
    }
    names_a_game = bool(words)
    game = find_game(words.pop("game", DEFAULT_GAME.id))
    config = last_setup(game)
    level = _one_of("level", words.pop("level"), LEVELS) if "level" in words else None
    if words:
        if name_is_too_long(name):
            raise BadOptions(NAME_TOO_LONG)
        config = _described(config, words)._replace(name=name if spelling(name) else "")
    return ParsedLink(config.with_level(level) if level else config, settings, names_a_game)


def split_screen_keys(link: str) -> tuple[dict[str, str], str]:
    """Returns a link's parameters for a puzzle, a deal of the day or a sender's result, and the rest for `parse`."""
    readable = link if _SENDER.search(link) else unicodedata.normalize("NFKC", unquote(link))
    sender, named = _SENDER.search(readable), _NAME.search(readable)  # both are read with their case and spaces
    tidy = re.sub("&(amp;)+", "&", _tidied(_NAME.sub("", _SENDER.sub(lambda found: found[0][0], readable))))
    found = {key: word.rstrip(_SENTENCE_ENDS) for key, word in _SCREEN_KEY.findall(tidy)}
    if len(link) > MAX_LENGTH or not (sender or found.keys() - {"place", "score"}):
        return {}, link
    words = {key.removeprefix("ref_"): found[key] for key in sorted(found, key=len)}
    name = unquote(sender[1]) if sender else ""
    is_encoded_twice = re.search("%20|%[c-f][0-9a-f]%", name, re.IGNORECASE)
    words["from"] = tidy_name(unquote(name) if is_encoded_twice else name).strip()
    rest = _SCREEN_KEY.sub("", tidy)
    return words, re.sub("(?<=[#?])", lambda _: f"{named[0]}&", rest, count=1) if named else rest


def _tidied(text: str) -> str:
    """Returns the text decoded, in lower case and normal width, and without spaces or invisible characters."""
    text = unicodedata.normalize("NFKC", unquote(text)).lower()
    return "".join(c for c in text if unicodedata.category(c)[0] not in "CZ")


def _pairs(text: str) -> list[tuple[str, str]]:
    """Splits a link into keys and values. It repairs what chat apps do to links, and drops tracking keys."""
    text = _tidied(text).rstrip(_SENTENCE_ENDS)
    pairs = parse_qsl(re.sub(r"&(amp;)+|[?#]", "&", text), keep_blank_values=True)
    return [(key, word.strip().rstrip(_SENTENCE_ENDS)) for key, word in pairs if not key.startswith(_TRACKING)]


def _words(fragment: str) -> dict[str, str]:
    words: dict[str, str] = {}
    for key, word in _pairs(fragment):
        if words.setdefault(key, word) != word:
            raise BadOptions(Text("{key}が2回書いてあります。", "{key} is given twice.").fill(key=shown(key)))
    return words


def _resembles_a_key(key: str) -> bool:
    """Says whether this is one of our keys or a likely typo of one. A typo is kept so that it can be reported."""
    known = (*_KEYS, *(option.key for game in GAMES.values() for option in game.options))
    return any(
        key[:2] == other[:2] and abs(len(key) - len(other)) <= 1 and len(set(key) ^ set(other)) <= 2 for other in known
    )


def _described(last: MatchConfig, words: dict[str, str]) -> MatchConfig:
    """Returns the set-up that a link describes: the link's rules and seed, with the names left as they were."""
    game = last.game
    usual = MatchConfig.usual(game)
    players = _number(words.pop("players", str(usual.players)))
    seed = checked_seed(_number(words.pop("seed"))) if "seed" in words else None
    preset, seat = words.pop("preset", usual.preset), words.pop("seat", "0")
    options = {key: unspell(game.option(key), word) for key, word in words.items()}
    game.settle(players, preset, options)
    seated = last.with_players(int(players))
    seats = seated.seats if people(seated.seats) else usual.with_players(int(players)).seats
    config = MatchConfig(game, seats, preset, {}, seed, seated.spare).with_options(options)
    wanted = int(_one_of("seat", seat, [str(number) for number in range(config.players)]))
    own, *others = people(seats)
    if seed is None or others:
        return config
    return config.with_seat(own, seats[wanted]).with_seat(wanted, seats[own])  # the cards go with the seat


def _number(word: str) -> int | str:
    """Converts a word to a number. Any other word is returned unchanged, so that the next check can quote it."""
    return int(word) if word.isascii() and word.removeprefix("-").isdigit() else word


def _one_of(key: str, word: str, known: Sequence[Word]) -> Word:
    if word not in known:
        wrong = Text("{key}は{word}にできません。選べるもの: {known}", "{key} cannot be {word}. It can be: {known}.")
        raise BadOptions(wrong.fill(key=key, word=shown(word), known=", ".join(known)))
    return cast(Word, word)


def fragment_for(config: MatchConfig, seat: int | None = None) -> str:
    """Writes a set-up as a link, without people's names. With a seed it also names the CPU level, and `seat` or else
    the seat of a person who plays alone."""
    words: dict[str, Value] = {"game": config.game.id}
    if config.name:  # never last, where a chat app's punctuation would join it
        words["name"] = quote(config.name, safe="")
    words["players"] = config.players
    if config.preset:
        words["preset"] = config.preset
    words |= config.changes
    if config.seed is not None:
        words["seed"] = config.seed
        own, *others = people(config.seats)
        if seat := (0 if others else own) if seat is None else seat:
            words["seat"] = seat
        if (level := common_level(config.seats)) in LEVELS:
            words["level"] = level
    return "#" + "&".join(f"{key}={spell(value)}" for key, value in words.items())


def with_result(fragment: str, name: str, place: int, score: int, result_id: str) -> str:
    """A deal of the day has the plain keys `place` and `score`, which earlier releases show."""
    sender = f"&ref_from={quote(name, safe='')}" if name else ""
    prefix = "" if fragment.startswith("#daily=") else "ref_"
    return f"{fragment}{sender}&ref_id={result_id}&{prefix}place={place}&{prefix}score={score}"


def rules_route(config: MatchConfig, screen: Literal["help", "sheet"] = "help") -> RulesRoute:
    return RulesRoute(config.game.id, fragment_for(config._replace(seed=None)), screen)
