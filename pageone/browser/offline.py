"""Installs the service worker, and tells the app when it can go offline and when a new release is waiting."""

from typing import Any

from js import document, location, navigator
from pyodide.ffi import JsException

from pageone.app.app import App
from pageone.browser.host import BrowserHost, in_background
from pageone.browser.listeners import listen


async def install(app: App, host: BrowserHost) -> None:
    try:
        workers = navigator.serviceWorker
        registration = await workers.register("sw.js")
    except (AttributeError, JsException):
        return  # the game plays without one, though only online
    if not registration:
        return

    def take_stock(event: Any = None) -> None:
        def note() -> None:
            app.offline_ready = bool(registration.active)
            app.update_ready = app.update_ready or bool(registration.active and registration.waiting)

        app.run(note)

    def follow(event: Any = None) -> None:
        if registration.installing:
            listen(registration.installing, "statechange", take_stock)

    def apply_update() -> None:
        if not registration.waiting:  # another tab has already let it in
            location.reload()
            return
        listen(workers, "controllerchange", lambda event: location.reload())
        registration.waiting.postMessage("take over")

    async def look_for_update() -> None:
        try:
            await registration.update()
        except JsException:
            return  # offline

    def came_back(event: Any) -> None:
        # An installed app can stay open for weeks without a navigation, which is when browsers look by themselves.
        if not document.hidden and navigator.onLine:
            in_background(look_for_update())

    host.apply_update = apply_update
    listen(registration, "updatefound", follow)
    listen(document, "visibilitychange", came_back)
    follow()
    take_stock()
