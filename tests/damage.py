"""A Hypothesis strategy that damages a JSON text: in its characters, or in one of its values."""

import json

from hypothesis import strategies as st

_ATOMS = st.none() | st.booleans() | st.integers() | st.integers(-2, 9) | st.floats() | st.text(max_size=5)
_VALUES = st.recursive(
    _ATOMS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
)


def _slots(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(min(len(value), 4)):
            yield value, key
            yield from _slots(value[key])


@st.composite
def damaged(draw, text):
    how = draw(st.sampled_from(["splice", "remove", "replace", "replace", "swap"]))
    if how == "splice":
        at = draw(st.integers(0, len(text)))
        return text[:at] + draw(st.text('{}[]",:\\-0e.x', max_size=3)) + text[at + draw(st.integers(0, 5)) :]
    document = json.loads(text)
    slots = list(_slots(document))
    holder, key = slots[draw(st.integers(0, len(slots) - 1))]
    if how == "remove":
        del holder[key]
    elif how == "swap":
        other, other_key = slots[draw(st.integers(0, len(slots) - 1))]
        holder[key] = json.loads(json.dumps(other[other_key]))
    else:
        holder[key] = draw(_VALUES)
    return json.dumps(document)
