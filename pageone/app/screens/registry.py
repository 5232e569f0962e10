"""Every screen. Each is a module with an `open_screen`, which is imported when it is first shown."""

from importlib import import_module

from pageone.app.context import Context
from pageone.app.shell.router import Route
from pageone.app.shell.screen import Screen

SCREENS = {
    "home": "home.screen",
    "table": "match.screen",
    "result": "result.screen",
    "review": "review.screen",
    "help": "help.screen",
    "sheet": "help.screen:open_sheet",
    "settings": "settings.screen",
    "records": "records.screen",
    "league": "league.screen",
    "daily": "daily.screen",
    "puzzles": "puzzles.course",
    "puzzle": "puzzles.screen",
    "ladder": "rivals.screen",
    "medals": "medals.screen",
    "people": "people.screen",
    "licences": "help.screen:open_licences",
    "room": "room.screens",
    "room-table": "room.table_screen",
    "room-result": "room.table_screen:open_result",
}


def export_text(context: Context) -> str:
    """The home screen can offer an export, which needs every kind of stored data and so must not load with it."""
    text: str = import_module("pageone.app.backup.backup").Backup.of(context.store).to_text()
    return text


def open_screen(context: Context, route: Route) -> Screen | None:
    """None if what the route was to show has gone."""
    if route.screen not in SCREENS:
        return None
    module, _, name = SCREENS[route.screen].partition(":")
    screen: Screen | None = getattr(import_module(f"pageone.app.{module}"), name or "open_screen")(context, route)
    return screen
