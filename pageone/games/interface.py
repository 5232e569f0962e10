"""What a game provides: a small description that is always loaded, and parts that load when the game is opened."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from pageone.cpu.strategy import Appraiser, Choice, Estimate, Fault, Strategies
from pageone.display.help import Help, Lesson
from pageone.display.scene import Beat, Face, Names, Scene
from pageone.engine import BadOptions, Conflict, Event, Option, Options, Preset, Result, Rules, V, Value, shown, spell
from pageone.text import NOTHING, Text, plain


class CardSets(NamedTuple):
    """How a game lets a player pick several cards, one tap at a time, and play them as one move."""

    next_cards: Callable[[Sequence[str], Sequence[str]], tuple[str, ...]]
    """Takes the cards picked so far and the legal moves. Returns the cards that may be picked next."""
    move_for: Callable[[Sequence[str], Sequence[str]], str]
    """Takes the picked cards and the legal moves. Returns the move that plays those cards, or ""."""
    cards_of: Callable[[str], list[str]]
    """Returns the cards of a move in the order of picking. A move that is not a set has at most one."""
    prompt: Text
    cannot_begin: Text
    """Explains why a card cannot be the first of a set."""
    last_card_label: Text = NOTHING
    """Labels the card that was picked last, in place of its number."""


class Coaching(NamedTuple, Generic[V]):
    """How a game explains its moves in hints and in the review."""

    justify: Callable[[V, Choice, str, Estimate], Choice]
    """Takes the hard CPU's choice, another move, and the gain over that move. Adds the reason to the choice."""
    fault: Callable[[Choice, V], Fault]
    """Takes a choice from `justify`, and returns the kind of mistake that the other move is."""
    worth: Callable[[float, V], Text]
    """Puts a difference between two appraisals into words, with its unit."""
    explain: Callable[[Choice, V, Names], Text]
    """Puts a choice from `justify` into words, as a hint of one sentence."""
    least_gain: Callable[[V], float] = lambda view: 0.5
    """The smallest difference between two appraisals that makes a mistake. Such a move is 50% accurate."""
    faults: Sequence[Fault] = ()
    """Every kind of mistake that `fault` returns. Their keys are stored, so they must never change."""
    plainer: Callable[[V, Choice], Choice] = lambda view, choice: choice
    """Takes the hard CPU's choice. If it is surprising and no reason can be given, returns a plainer one instead."""
    outcome: Callable[[V, Result], float] | None = None
    """Returns how the seat's result compares with an average one, if appraisals are not in the unit of the scores."""


class Parts(NamedTuple, Generic[V]):
    """All of a game that is loaded when it is opened. `V` is the game's view type."""

    rules: Rules[V]
    strategies: Strategies[V]
    appraise: Appraiser[V]
    coaching: Coaching[V]
    name_move: Callable[[str], Text]
    scene: Callable[[V, Names], Scene]
    beat: Callable[[Event, V, Names], Beat]
    help: Callable[[int, Options], Help]
    lesson: Lesson | None = None
    distinct: Callable[[tuple[str, ...]], Sequence[str]] = tuple
    """Drops the moves that have the same effect as an earlier one."""
    remarks: Callable[[V], tuple[Text, ...]] = lambda view: ()
    """Takes the view as a deal ends. Says for each seat what decided its place, where the scores do not show it."""
    counted_cards: Callable[[V], tuple[tuple[Face, ...], ...]] = lambda view: ()
    """Takes the view as a deal ends. Returns each seat's cards that were counted, with their points as badges."""
    places: Callable[[V], tuple[int, ...]] | None = None
    """Takes the view as a deal ends, and returns each seat's place in that deal.

    A game gives this if it appraises moves from 0 (last place) to 1 (first place). The review then charts those
    appraisals instead of the scores.
    """
    card_sets: CardSets | None = None
    compare: Appraiser[V] | None = None
    """A quicker `appraise`, of whose estimates only the differences have meaning."""


class Feat(NamedTuple):
    """A medal for something done within one deal. Its id is stored, so it must never change."""

    id: str
    name: Text
    how: Text
    is_achieved: Callable[[Sequence[Event], int], bool]
    """Takes the events of one deal and a seat."""


class DailyRules(NamedTuple):
    """The rules of the deal of the day on one weekday. Links name only the date, so these must never change."""

    players: int
    preset: str | None = None
    options: Options = MappingProxyType({})
    name: Text | None = None
    length: Text = NOTHING
    """Says how long the match is."""


def _no_remark(players: int, options: Options) -> None:
    return None


class Game(NamedTuple):
    id: str
    title: Text
    tagline: Text
    players: range
    load: Callable[[], Parts[Any]]
    score: Text
    """Puts a score into words. It has the field `{n}`."""
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    """Named sets of options. The first is the default."""
    conflict: Callable[[int, Options], Conflict | None] = _no_remark
    warning: Callable[[int, Options], Text | None] = _no_remark
    hidden_hands: bool = True
    """True if hands are secret, so that people who share a device need a curtain between turns."""
    stoppable: bool = False
    """True lets players end the match early, at the summary after a deal."""
    has_scenery: bool = False
    """True if the game's folder has a drawing named `scenery-ID`, and a `table.css` with its colours."""
    stacks_matter: bool = False
    """True if decisions rest on the cards in front of each seat. The table then shows those cards large."""
    has_odds: bool = False
    """True if controls give the chance of going out. The table then has a switch that shows it."""
    variant_name: Callable[[Options], Text | None] = lambda options: None
    """May return the name of a variant that is known as a game of its own."""
    has_deals: Callable[[Options], bool] = lambda options: True
    """Returns False if the match runs without a break, so that its deals are neither numbered nor listed."""
    family: Text = Text("ほかのゲーム", "More games")
    """The heading under which the home screen lists the game."""
    rules_version: int = 1
    feats: tuple[Feat, ...] = ()
    daily_rules: tuple[DailyRules, ...] = tuple(map(DailyRules, (4, 3, 2, 4, 3, 5, 4)))
    """One for each weekday, from Monday."""
    keys: tuple[tuple[str, Text], ...] = ()
    """The keys of the game's timed buttons, each with its line for the list of keys."""

    def load_rules(self) -> Rules[Any]:
        return self.load().rules

    @property
    def usual_players(self) -> int:
        return 4 if 4 in self.players else self.players[0]

    @property
    def head_start(self) -> Option | None:
        """The option that gives some seats a head start, if the game has one."""
        return next((option for option in self.options if option.of_seat), None)

    def name_for(self, options: Options) -> Text:
        """Returns the game's title, or the name of a variant or the nearest preset that is a game of its own."""

        def distance(preset: Preset) -> int:
            values = self.preset_options(self.usual_players, preset.key)
            return sum(options.get(key, value) != value for key, value in values.items())

        nearest = min(self.presets, key=distance, default=None)
        return nearest.name if nearest and nearest.is_a_game else self.variant_name(options) or self.title

    def settle(self, players: object, preset: object = None, options: object = None) -> dict[str, Value]:
        """Returns every option's value, taken from `options`, the preset or the default. Raises BadOptions."""
        if type(players) is not int or players not in self.players:
            raise BadOptions(
                _PLAYERS.fill(game=self.title, low=self.players[0], high=self.players[-1], value=shown(players))
            )
        settled = self.preset_options(players, preset)
        if options is not None and not isinstance(options, Mapping):
            raise BadOptions(_NOT_A_MAPPING.fill(value=shown(options)))
        for key, value in (options or {}).items():
            option = self.option(key)
            if not option.allows(value):
                raise BadOptions(_VALUE.fill(label=option.label, key=key, value=shown(value), known=_listed(option)))
            settled[key] = value
        if conflict := self.conflict(players, settled):
            raise BadOptions(conflict.told(with_keys=True))
        return settled

    def preset_options(self, players: int, key: object = None) -> dict[str, Value]:
        values = {option.key: option.default_for(players) for option in self.options}
        if key is None or (key == "basic" and not self.presets):
            return values
        for preset in self.presets:
            if preset.key == key:
                return values | dict(preset.options)
        known = ", ".join(preset.key for preset in self.presets) or "basic"
        raise BadOptions(_PRESET.fill(value=shown(key), known=known))

    def option(self, key: object) -> Option:
        for option in self.options:
            if option.key == key:
                return option
        known = plain(", ".join(option.key for option in self.options)) if self.options else Text("なし", "none")
        raise BadOptions(_OPTION.fill(game=self.title, value=shown(key), known=known))


def _listed(option: Option) -> str:
    if option.of_seat:
        return "null, 0020"
    if isinstance(option.values, range):
        return f"{option.values[0]}–{option.values[-1]}"
    return ", ".join(map(spell, option.values))


_PLAYERS = Text(
    "{game}は{value}人では遊べません。{low}〜{high}人で遊びます。",
    "{game} is for {low} to {high} players, not {value}.",
)
_NOT_A_MAPPING = Text("ルールの書き方が違います: {value}", "Options must map names to values, unlike {value}.")
_VALUE = Text(
    "「{label}」（{key}）は{value}にできません。選べるもの: {known}", "{key} cannot be {value}. It can be: {known}."
)
_PRESET = Text(
    "{value}というルールセットはありません。選べるもの: {known}", "There is no preset {value}. Known presets: {known}."
)
_OPTION = Text(
    "{game}に{value}というルールはありません。選べるもの: {known}",
    "{game} has no option {value}. Its options: {known}.",
)
