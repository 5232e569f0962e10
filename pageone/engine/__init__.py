"""Runs the rules of any game: legal moves, views, events and records. It has no clock, drawing or CPU."""

from pageone.engine.errors import BadOptions, BadRecord, IllegalMove, Refusal, shown
from pageone.engine.events import DEAL, END, LOSE, MUTED, NOBODY, CommonFields, Event, Log, Sight, this_deal
from pageone.engine.options import Conflict, Option, Options, Preset, Value, grouped, spell, switch, unspell
from pageone.engine.rng import Rng, fresh_seed, mix, text_hash
from pageone.engine.rules import (
    Asking,
    BaseState,
    Deal,
    Result,
    Rules,
    TimeLimit,
    V,
    View,
    checked_seed,
    highest_wins,
    next_seat,
    places_by,
    view_with,
)
