"""Every screen. Each is a module with an `open_screen`, which is imported when it is first shown."""

from importlib import import_module

from pageone.app.context import Context, Screen
from pageone.app.router import Route

SCREENS = {
    "home": "home",
    "table": "table.screen",
    "result": "result",
    "review": "review",
    "help": "help",
    "sheet": "sheet",
    "settings": "settings",
    "records": "records",
    "league": "league",
    "daily": "daily",
    "puzzles": "puzzles",
    "puzzle": "puzzle",
    "ladder": "ladder",
    "medals": "medals",
    "people": "people",
    "licences": "licences",
    "room": "room.screen",
    "room-table": "room.table",
    "room-result": "room.result",
}


def export_text(context: Context) -> str:
    """The home screen can offer an export, which needs every kind of stored data and so must not load with it."""
    text: str = import_module("pageone.app.storage.backup").Backup.of(context.store).to_text()
    return text


def open_screen(context: Context, route: Route) -> Screen | None:
    """None if what the route was to show has gone."""
    if route.screen not in SCREENS:
        return None
    screen: Screen | None = import_module(f"{__package__}.{SCREENS[route.screen]}").open_screen(context, route)
    return screen
