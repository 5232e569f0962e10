"""Takes the page over from the boot script."""

import gc

import js
from js import document, location

from pageone.app.app import App
from pageone.browser import offline
from pageone.browser.callbacks import in_background
from pageone.browser.host import BrowserHost
from pageone.browser.listeners import Listeners


def start() -> None:
    host = BrowserHost()
    app = App(host)
    host.run = app.run
    app.hidden = document.hidden
    Listeners(app, host)
    app.run(lambda: app.open_link(location.search + location.hash))
    early_taps = js.pageoneBoot.handOver().to_py()
    for action, value in () if app.link_problem else early_taps:  # they were meant for what the link promised
        app.press(action, value)
    document.documentElement.setAttribute("data-ready", "")
    gc.freeze()  # what start-up made is here to stay, and a collection that walked it all would cost a frame
    gc.enable()
    worker = offline.Offline(
        lambda: app.run(lambda: vars(app).update(offline_ready=worker.ready, update_ready=worker.update_waiting))
    )
    host.apply_update = worker.apply_update
    in_background(worker.install())
