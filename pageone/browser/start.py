"""Starts the app, and takes the page over from the boot script."""

import gc

from pyscript import document, window

from pageone.app.app import App
from pageone.browser import storage
from pageone.browser.callbacks import in_background
from pageone.browser.listeners import Listeners
from pageone.browser.platform import BrowserPlatform


def start() -> None:
    boot, platform = window.pageoneBoot, BrowserPlatform()
    app = App(platform)
    platform.run = app.run
    Listeners(app, platform)
    app.start(storage.link(), storage.state() if boot.restoring else None, hidden=document.hidden)
    early_taps = boot.handOver().to_py()
    for action, value in () if app.link_was_refused else early_taps:  # they were meant for what the link promised
        app.press(action, value)
    document.documentElement.setAttribute("data-ready", "")
    platform.watch_the_date()
    gc.freeze()  # what start-up made is here to stay, and a collection that walked it all would cost a frame
    in_background(platform.offline.install())
