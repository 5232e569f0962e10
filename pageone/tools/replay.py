"""Prints a record, or the record inside a save, move by move with all hands open."""

from collections.abc import Iterator
from pathlib import Path

from pageone.engine import spell
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.formats import json_text
from pageone.formats.json_text import MAX_LENGTH
from pageone.formats.records import load_record
from pageone.games import GAMES
from pageone.text import plain
from pageone.tools import ToolError


def read_record(path: Path) -> Record:
    most_bytes = 4 * MAX_LENGTH
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise ToolError(f"Cannot read {path}: {error.strerror}.") from None
    document = json_text.parse(json_text.decode(content, most_bytes), MAX_LENGTH)
    if "saves" in document:
        raise ToolError(f"{path} is an export of many matches. Import it on the records screen, or replay one save.")
    record = load_record(document.get("record", document))
    record.replay()
    return record


def transcript(record: Record) -> Iterator[str]:
    deal, game = record.deal, GAMES[record.deal.game.id]
    names = [plain(f"Seat {seat}") for seat in range(deal.players)]
    told: list[str] = []

    def tell(referee: Referee) -> None:
        event = referee.events[-1]
        view = referee.view(0, frozenset(range(deal.players)))
        said = game.load().beat(event, view, names).text.en
        if not said and event.secret:
            said = f"{names[event.seat].en} got {' '.join(map(str, event.cards))}."
        told.append(said)

    def news() -> str:
        line = " ".join(filter(None, told))
        told.clear()
        return line

    yield f"{game.name_for(deal.options).en}, {deal.players} players, seed {deal.seed}"
    if deal.options:
        yield " ".join(f"{key}={spell(value)}" for key, value in deal.options.items())
    referee = Referee(deal, tell)
    yield news()
    for number, move in enumerate(record.moves, 1):
        seat = referee.to_move
        referee.play(move)
        yield f"{number:>4}. seat {seat}: {move:<9} {news()}".rstrip()
    record.catch_up(referee)
    if not (result := referee.result()):
        yield f"Unfinished: seat {referee.to_move} is to move."
        return
    yield "Stopped early:" if record.stopped else "Result:"
    for seat in sorted(range(deal.players), key=result.places.__getitem__):
        yield f"  {result.places[seat]}. seat {seat}: {game.score.fill(n=result.scores[seat]).en}"
