"""Marks the day, the rival and the medals that a match or a puzzle has earned."""

from collections.abc import Collection, Sequence

from pageone.app.config.seats import common_level, people
from pageone.app.daily.deals import Day, longest_streak, mark, played
from pageone.app.league.ledger import match_id
from pageone.app.match.saves import Save
from pageone.app.medals.medals import MEDALS as EVERY_MEDAL
from pageone.app.medals.medals import Medal, champion
from pageone.app.people.roster import fingerprint
from pageone.app.progress import feats
from pageone.app.progress.ladder import RIVALS as LADDER
from pageone.app.progress.ladder import rival_of
from pageone.app.storage import marks
from pageone.app.storage.marks import DONE, FIRST_TRY, MEDALS, PUZZLES, RIVALS, Mark
from pageone.app.storage.store import Store
from pageone.engine.events import Event
from pageone.engine.rules import Result


def note_match(store: Store, save: Save, events: Sequence[Event], result: Result, here: Collection[int]) -> None:
    """`here` are the seats whose feats count on this device."""
    game, seat = save.record.deal.game.id, people(save.seats)[0]
    winners = [number for number, place in enumerate(result.places) if place == 1]
    if day := Day.of(save.occasion):
        grade = FIRST_TRY if day.is_first_try else DONE
        mark(store, day.date, game, Mark(grade, result.places[seat], result.scores[seat]))
    if (rival := rival_of(save.occasion)) and winners == [seat]:
        marks.add(store, RIVALS, {rival.id: Mark(DONE)})
    deals = feats.deals(events)
    earned = [
        medal.id
        for medal in EVERY_MEDAL
        if medal.group == game and medal.feat and any(medal.feat(deal, own) for deal in deals for own in here)
    ]
    if common_level(save.seats) == "hard" and len(winners) == 1 and winners[0] in here and not save.record.stopped:
        earned.append(champion(game))
    _award(store, earned, match_id(save))


def note_puzzle(store: Store, number: int, grade: int) -> None:
    marks.add(store, PUZZLES, {str(number): Mark(grade)})
    if grade >= DONE:
        _award(store, [], f"puzzle {number}")


def counts(store: Store) -> dict[str, int]:
    """By the group of medals that counts it."""
    dates = played(store)
    return {
        "days": len(dates),
        "streak": longest_streak(dates),
        "puzzles": len(marks.done(marks.load(store, PUZZLES))),
        "rivals": len(marks.done(marks.load(store, RIVALS)) & {rival.id for rival in LADDER}),
    }


def medals(store: Store, earned_by: str = "") -> list[Medal]:
    """All that are held, or those that one match or puzzle earned."""
    held = marks.load(store, MEDALS)
    return [
        medal
        for medal in EVERY_MEDAL
        if medal.id in held and (not earned_by or held[medal.id].score == _print(earned_by))
    ]


def _award(store: Store, earned: Sequence[str], by: str) -> None:
    counted = counts(store)
    reached = [medal.id for medal in EVERY_MEDAL if medal.goal and counted[medal.group] >= medal.goal]
    marks.add(store, MEDALS, dict.fromkeys([*earned, *reached], Mark(DONE, score=_print(by))))


def _print(earned_by: str) -> int:
    return fingerprint(earned_by) % 10**9
