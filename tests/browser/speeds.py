import pytest


def quick(cases, *always):
    """The cases as parameters, of which all but these wait for `tests/run --full`."""
    return [pytest.param(case, marks=() if case in always else pytest.mark.slow) for case in cases]
