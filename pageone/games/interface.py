"""What a game is: a light description that is always loaded, and parts that are imported when it is opened."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pageone.cpu.strategy import Appraiser, Choice, Estimate, Fault, Strategy
from pageone.display.help import Help, Lesson
from pageone.display.scene import Beat, Names, Scene
from pageone.engine.errors import BadOptions, shown
from pageone.engine.events import Event, Log
from pageone.engine.options import Conflict, Option, Options, Preset, Value, spell
from pageone.engine.rng import Rng
from pageone.engine.rules import State, View
from pageone.text import Text, plain

Rules = Callable[[int, Options, Rng, Log], State]


class Parts(NamedTuple):
    """Each `Any` is the game's own view type."""

    rules: Rules
    earlier_rules: Mapping[int, Rules]
    """By version, for the records that were played under them."""
    at_once: Callable[[Any], Mapping[int, tuple[str, ...]]]
    """Given the state: the seats that can answer now without waiting for each other, as with secret picks and SHOUTS,
    each with the moves that it will have. In the order in which the rules ask them, from the seat to move on."""
    view_type: type[View]
    refusal: Callable[[str, Any], Text]
    """A `why_not` code in words."""
    strategies: Mapping[str, Strategy]
    """The three levels, and any yardsticks."""
    appraise: Appraiser
    """Values each of the view's moves, for the coach."""
    distinct: Callable[[tuple[str, ...]], Sequence[str]]
    """Of moves that come to the same, only one."""
    justify: Callable[[Any, Choice, str, Estimate], Choice]
    """Given the hard CPU's choice, another move and the gain over it: that choice, with the reason for the gain."""
    fault: Callable[[Choice, Any], Fault]
    """Given a justified choice: the kind of mistake that the other move is."""
    worth: Callable[[float, Any], Text]
    """A difference between appraisals, with its unit."""
    explain: Callable[[Choice, Any, Names], Text]
    """A justified choice as a hint of one sentence."""
    name_move: Callable[[str], Text]
    scene: Callable[[Any, Names], Scene]
    beat: Callable[[Event, Any, Names], Beat]
    help: Callable[[int, Options], Help]
    lesson: Lesson | None = None
    remarks: Callable[[Any], tuple[Text, ...]] = lambda view: ()
    """Given the view as a deal ends: by seat, what decided its place, where the scores do not say."""


def _no_remark(players: int, options: Options) -> None:
    return None


class Game(NamedTuple):
    id: str
    title: Text
    tagline: Text
    players: range
    load: Callable[[], Parts]
    score: Text
    """A score in words, with the field `n`."""
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    """The first is the default."""
    conflict: Callable[[int, Options], Conflict | None] = _no_remark
    warning: Callable[[int, Options], Text | None] = _no_remark
    hidden_hands: bool = True
    """People who share a device need a curtain."""
    stoppable: bool = False
    """The table offers to stop between hands or rounds."""
    has_odds: bool = False
    has_scenery: bool = False
    """Its folder has a `scenery-ID` drawing, and a `table.css` with its colours."""
    stacks_matter: bool = False
    """Decisions rest on the cards in front of each seat, so those get the room."""
    charts_chances: bool = False
    """Appraisals run from 0 (last) to 1 (first), and the review charts those instead of the scores. The view has
    `places` when a deal ends."""
    rules_version: int = 1

    @property
    def usual_players(self) -> int:
        return 4 if 4 in self.players else self.players[0]

    def name_for(self, options: Options) -> Text:
        """The title; or, if the nearest preset is a game with a name of its own, that name."""

        def distance(preset: Preset) -> int:
            values = self.preset_options(self.usual_players, preset.key)
            return sum(options.get(key, value) != value for key, value in values.items())

        nearest = min(self.presets, key=distance, default=None)
        return nearest.name if nearest and nearest.is_a_game else self.title

    def settle(self, players: object, preset: object = None, options: object = None) -> dict[str, Value]:
        """Every option's value: the defaults, then the preset, then `options`. Raises BadOptions."""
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
    "{value}というルールセットはありません。選べるもの: {known}",
    "There is no preset {value}. Known presets: {known}.",
)
_OPTION = Text(
    "{game}に{value}というルールはありません。選べるもの: {known}",
    "{game} has no option {value}. Its options: {known}.",
)
