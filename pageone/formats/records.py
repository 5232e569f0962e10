"""The stored form of a match's record, and of a reference to a game."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from pageone.engine import BadOptions, BadRecord, Deal
from pageone.engine.record import Record
from pageone.formats import codec, json_text
from pageone.formats.codec import Convert, Format, annotate, check_version
from pageone.formats.games import StoredGame
from pageone.games import GAMES
from pageone.text import Text

MAX_MOVES = 100_000
_TOO_MANY = Text("手の数が多すぎます（{n:,}手まで）。", "The record has too many moves: the limit is {n:,}.")


@annotate(Format(1))
class _RecordDocument(NamedTuple):
    game: StoredGame
    rules: int
    players: int
    options: Mapping[str, object]
    seed: int
    moves: tuple[str, ...]
    stopped: bool


def _to_record(stored: _RecordDocument) -> Record:
    """Checks everything except that the moves are legal, which would need the game's rules to be loaded."""
    check_version("rules", stored.rules, stored.game.rules_version)
    try:
        deal = Deal.checked(stored.game, stored.players, stored.seed, None, stored.options)
    except BadOptions as error:
        raise codec.Unfamiliar(error.text) from None
    if len(stored.moves) > MAX_MOVES:
        raise BadRecord(_TOO_MANY.fill(n=MAX_MOVES))
    unnamed = tuple(key for key in deal.options if key not in stored.options and not stored.game.option(key).of_seat)
    return Record(deal._replace(rules_version=stored.rules, unnamed=unnamed), stored.moves, stored.stopped)


def _to_document(record: Record) -> _RecordDocument:
    """A head start is written only if there is one, so that earlier releases can read every other record."""
    deal, moves, stopped = record
    game = GAMES[deal.game.id]
    unused = [option.key for option in game.options if option.of_seat and deal.options[option.key] is None]
    options = {key: value for key, value in deal.options.items() if key not in (*deal.unnamed, *unused)}
    return _RecordDocument(game, deal.rules_version, deal.players, options, deal.seed, moves, stopped)


StoredRecord = Annotated[Record, Convert(_RecordDocument, _to_record, _to_document)]


def load_record(data: object) -> Record:
    """Reads a record from parsed JSON. Raises BadRecord."""
    return _to_record(codec.load(_RecordDocument, data))


def record_from_json(text: str) -> Record:
    return load_record(json_text.parse(text))


def record_to_json(record: Record) -> str:
    return json_text.write(codec.dump(record, StoredRecord))
