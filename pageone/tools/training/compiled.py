"""The steps of self-play, compiled by Numba. The same functions also run as they are, a few hundred times slower."""

import inspect
from types import ModuleType, SimpleNamespace
from typing import Any

from numba import njit, types
from numba.extending import intrinsic, overload, overload_method, register_jitable

from pageone.games.page_one.cpu import features
from pageone.tools.training import seat, steps, table

# Nothing here divides by zero, and the check is costly.
_OPTIONS = {"error_model": "numpy"}


def _population(context: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, values: builder.ctpop(values[0])


def _flattening(context: Any, groups: Any, row: Any, start: Any) -> Any:
    """Numba cannot loop over a tuple of mixed types, so this writes one store for each number."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        data = builder.gep(context.make_array(row)(context, builder, values[1]).data, [values[2]])
        places = [(outer, inner, kind) for outer, group in enumerate(groups) for inner, kind in enumerate(group)]
        for column, (outer, inner, kind) in enumerate(places):
            number = context.cast(builder, builder.extract_value(values[0], [outer, inner]), kind, types.float32)
            builder.store(number, builder.gep(data, [context.get_constant(types.intp, column)]))

    return types.none(groups, row, types.int64), build


def _functions(module: ModuleType) -> list[Any]:
    return [found for _, found in inspect.getmembers(module, inspect.isfunction) if inspect.getmodule(found) is module]


def _compile() -> Any:
    population, flatten = intrinsic(_population), intrinsic(_flattening)
    overload_method(types.Integer, "bit_count")(lambda mask: lambda mask: population(mask))
    overload(steps.store)(lambda groups, row, start: lambda groups, row, start: flatten(groups, row, start))
    for module in (features, table, seat, steps):
        for function in _functions(module):
            if function is not steps.store:
                # Numba cannot return a tuple that holds a record, so `outlook` is written into its callers.
                inline = "always" if function is seat.outlook else "never"
                register_jitable(inline=inline, no_cfunc_wrapper=True, **_OPTIONS)(function)
    entries = (steps.seed, steps.advance, steps.make_the_best, steps.explore)
    return SimpleNamespace(**{entry.__name__: njit(**_OPTIONS)(entry) for entry in entries})


STEPS = _compile()
