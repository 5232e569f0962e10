"""The shelf holds unfinished matches whose slot is in use, such as another day's deal or one from another device."""

from pageone.app.config.seats import names, people
from pageone.app.match.saves import SLOT_NAMES, SLOTS, DailyDeal, Save, playable_save
from pageone.app.storage.store import Store
from pageone.app.ui.parts import date_in_words
from pageone.engine import text_hash
from pageone.text import COMMA, NOTHING, Text, join, plain

SHELF = "shelf:"


def slot_key(save: Save) -> str:
    return SLOTS[save.slot] + save.game.id


def shelved(store: Store) -> dict[str, Save]:
    return {key: save for key in store.names(SHELF) if (save := store.load(key, Save))}


def every_save(store: Store) -> dict[str, Save]:
    """Returns the saves in the slots and on the shelf, by key."""
    return {key: save for key in store.names((*SLOTS.values(), SHELF)) if (save := store.load(key, Save))}


def describe(save: Save) -> Text:
    """Returns the words by which a player tells one unfinished match from another."""
    day = date_in_words(save.challenge.day) if isinstance(save.challenge, DailyDeal) else NOTHING
    called = names(save.seats)
    who = join([called[seat] for seat in people(save.seats)], COMMA)
    moves = Text("{n}手まで", "{n} {n:move/moves} in").fill(n=len(save.record.moves))
    return join([save.game.name_for(save.record.deal.options), SLOT_NAMES[save.slot], day, who, moves], plain(" · "))


def shelve(store: Store, save: Save) -> None:
    store.put(f"{SHELF}{text_hash(save.to_text()):x}", save)


def clear_slot(store: Store, key: str) -> None:
    """Copies a slot's unfinished match to the shelf, so that the slot can be used for another."""
    if (save := playable_save(store, key)) and not save.finished:
        shelve(store, save)


def take_down(store: Store, key: str, save: Save) -> None:
    """Moves a shelved match into its slot, in exchange for the one that is there."""
    clear_slot(store, slot_key(save))
    store.put(slot_key(save), save)
    store.put(key, None)
