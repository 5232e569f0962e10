"""The game, seats and rules of a match. While the form is being filled in they may be invalid; see `problem`."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from pageone.app.config.names import Name, is_valid_name, name_problem
from pageone.app.config.seats import PERSON, SeatConfig, check_seats, cpu_like, people
from pageone.cpu.strategy import Level
from pageone.engine import BadOptions, BadRecord, Deal, Options, Value, fresh_seed
from pageone.formats.codec import NOTHING_UNKNOWN, OPTIONAL, Check, Convert, Key, Unknown, check_range
from pageone.formats.games import StoredGame
from pageone.games.interface import Game
from pageone.text import Text, quoted


class MatchConfig(NamedTuple):
    game: StoredGame
    seats: tuple[SeatConfig, ...]
    preset: Annotated[str | None, Convert(str, lambda key: key or None, lambda key: key or "")]
    changes: Annotated[Mapping[str, Value], Key("options")]
    """The options that differ from the preset."""
    seed: Annotated[int | None, OPTIONAL] = None
    """The seed from a link or the deal of the day, which is used for one match only."""
    spare: Annotated[tuple[SeatConfig, ...], OPTIONAL] = ()
    """The seats that were removed by lowering the number of players. Raising it brings them back."""
    name: Annotated[Name, OPTIONAL] = ""
    """The family's name for these rules. Changing a rule clears it."""
    unknown: Unknown = NOTHING_UNKNOWN

    @staticmethod
    def usual(game: Game) -> "MatchConfig":
        seats = (SeatConfig(PERSON), *[SeatConfig("easy")] * (game.usual_players - 1))
        return MatchConfig(game, seats, game.presets[0].key if game.presets else None, {})

    @staticmethod
    def of(game: Game, seats: tuple[SeatConfig, ...], options: Options) -> "MatchConfig":
        """Describes these options as changes to the preset that is nearest to them."""
        presets: list[str | None] = [preset.key for preset in game.presets]

        def based_on(preset: str | None) -> MatchConfig:
            base = game.preset_options(len(seats), preset)
            return MatchConfig(
                game, seats, preset, {key: value for key, value in options.items() if value != base[key]}
            )

        return min(map(based_on, presets or [None]), key=lambda config: len(config.changes))

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def options(self) -> dict[str, Value]:
        return self.game.preset_options(self.players, self.preset) | dict(self.changes)

    @property
    def house_rules(self) -> dict[str, Value]:
        """The changed options that count as house rules. It leaves out `upfront`, idle and head start ones."""
        options, changed = self.options, map(self.game.option, self.changes)
        rules = (rule for rule in changed if not rule.upfront and not rule.of_seat and rule.applies(options))
        return {rule.key: options[rule.key] for rule in rules}

    def without_head_start(self) -> "MatchConfig":
        return self._replace(changes={key: it for key, it in self.changes.items() if not self.game.option(key).of_seat})

    @property
    def rules_name(self) -> Text | None:
        if self.name:
            return quoted(self.name)
        if self.house_rules:
            return Text("わが家のルール", "House rules")
        return next((preset.name for preset in self.game.presets if preset.key == self.preset), None)

    def with_players(self, players: int) -> "MatchConfig":
        newcomer = cpu_like(self.seats)
        seats = (*self.seats, *self.spare)
        spare = list(seats[players:])
        while spare and spare[-1].kind != PERSON and not spare[-1].name:
            spare.pop()  # a nameless CPU is not worth keeping
        config = self if players == self.players else self.without_head_start()
        return config._replace(seats=(*seats, *[newcomer] * players)[:players], spare=tuple(spare))

    def with_level(self, level: Level) -> "MatchConfig":
        def levelled(seats: tuple[SeatConfig, ...]) -> tuple[SeatConfig, ...]:
            return tuple(seat if seat.kind == PERSON else seat._replace(kind=level) for seat in seats)

        return self._replace(seats=levelled(self.seats), spare=levelled(self.spare))

    def with_seat(self, seat: int, taken: SeatConfig) -> "MatchConfig":
        return self._replace(seats=(*self.seats[:seat], taken, *self.seats[seat + 1 :]))

    def with_party(self, party: Sequence[SeatConfig]) -> "MatchConfig":
        """Seats exactly these people: first where people sat, then in the CPUs' seats, and then in new ones."""
        most = self.game.players[-1]
        seats = list(self.with_players(max(self.players, min(len(party), most))).seats)
        order = sorted(range(len(seats)), key=lambda seat: seats[seat].kind != PERSON)
        for number, seat in enumerate(order):
            if number < len(party):
                seats[seat] = party[number]
            elif seats[seat].kind == PERSON:
                seats[seat] = cpu_like(self.seats)
        return self._replace(seats=tuple(seats), spare=tuple(party[most:]))

    def with_preset(self, preset: str | None) -> "MatchConfig":
        kept = {key: value for key, value in self.changes.items() if self.game.option(key).upfront}
        return self._replace(preset=preset, changes=kept, name="")

    def with_options(self, options: Options) -> "MatchConfig":
        """Changes options. Where a default depends on the number of players, a choice is kept even if equal to it."""
        game, before = self.game, self.options
        base = game.preset_options(self.players, self.preset)
        chosen = {**self.changes, **options}
        changes = {
            key: value for key, value in chosen.items() if value != base[key] or callable(game.option(key).default)
        }
        same_rules = all(value == before[key] or game.option(key).upfront for key, value in options.items())
        return self._replace(changes=changes, name=self.name if same_rules else "")

    def with_rules(self, other: "MatchConfig") -> "MatchConfig":
        return self._replace(preset=other.preset, changes=other.changes, name=other.name)

    def problem(self) -> Text | None:
        if not people(self.seats):
            return Text("どこか1つの席を「人」にしてください。", "At least one seat must be a person.")
        for taken in self.seats:
            if not taken.person and (problem := name_problem(taken.name, may_be_empty=True)):
                return problem
        conflict = self.game.conflict(self.players, self.options)
        return conflict.told(with_keys=False) if conflict else None

    def deal(self) -> Deal:
        seed = fresh_seed() if self.seed is None else self.seed
        return Deal.checked(self.game, self.players, seed, self.preset, self.changes)


def _can_be_dealt(config: MatchConfig) -> bool:
    """Raises BadRecord with the reason if it cannot."""
    game = config.game
    check_seats(config.seats, game.players[0], game.players[-1])
    check_range("spare", len(config.spare), 0, game.players[-1])
    try:
        Deal.checked(game, config.players, config.seed or 0, config.preset, config.changes)
    except BadOptions as error:
        raise BadRecord(error.text) from None
    return all(is_valid_name(seat.name) for seat in config.spare)


ValidConfig = Annotated[MatchConfig, Check(_can_be_dealt)]
