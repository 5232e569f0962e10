"""Firefox and WebKit under Selenium. Run as a script, it installs what is missing where it may."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from pageone.tools import CACHE
from tests.browser.chromium import as_administrator

GECKO = CACHE / "geckodriver"
APT = "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "


def firefox_program():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def geckodriver():
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKO / "bin")


def minibrowser():
    return next((str(path) for path in sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))), None)


def has_webkit():
    return minibrowser() and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")


@contextmanager
def firefox():
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = firefox_program()
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver())) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    screen = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"], stdout=subprocess.PIPE, text=True
    )
    try:
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        options = webdriver.WebKitGTKOptions()
        options.binary_location = minibrowser()
        options.add_argument("--automation")
        with webdriver.WebKitGTK(options, WebKitService(shutil.which("WebKitWebDriver"), env=environment)) as driver:
            yield driver
    finally:
        screen.terminate()
        screen.communicate()


def ensure():
    if shutil.which("apt-get"):
        if not firefox_program():
            as_administrator(APT + "firefox-esr")
        if not has_webkit():
            as_administrator(APT + "webkit2gtk-driver xvfb xauth dbus-x11")
    if not geckodriver() and shutil.which("micromamba"):
        subprocess.run(["micromamba", "create", "-qy", "-p", GECKO, "-c", "conda-forge", "geckodriver"], check=False)
    needs = {
        "Firefox": firefox_program(),
        "geckodriver": geckodriver(),
        "WebKitGTK's driver and Xvfb (Linux)": has_webkit(),
    }
    if missing := [name for name, found in needs.items() if not found]:
        sys.exit(f"The full tests need {' and '.join(missing)}: install that and try again.")


if __name__ == "__main__":
    ensure()
