"""PyScript runs this file in the browser."""

from pageone.browser.start import start

start()
