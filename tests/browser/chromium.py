"""Finds a Chromium for Playwright to drive. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

COMMANDS = ("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome")
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
PACKAGE_MANAGERS = {
    "apt-get": "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-noto-cjk",
    "dnf": "dnf install -y chromium google-noto-sans-cjk-fonts",
    "pacman": "pacman -S --noconfirm chromium noto-fonts-cjk",
}


def installed():
    """None leaves Playwright to use its own download."""
    found = (os.environ.get("PAGEONE_CHROMIUM"), *map(shutil.which, COMMANDS), *PLACES)
    return next((path for path in found if path and Path(path).exists()), None)


def launch_options():
    # The whole browser, not the headless shell, which cannot install apps. Without a GPU, emulating one is slower.
    return {"executable_path": installed(), "channel": "chromium", "args": ["--disable-quic", "--disable-gpu"]}


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


def launch_with_profile(playwright, folder, **options):
    return playwright.chromium.launch_persistent_context(folder, **launch_options(), **options)


def starts():
    try:
        with sync_playwright() as playwright:
            launch(playwright).close()
    except Exception:
        return False
    return True


def as_administrator(command):
    """Only where that takes no password."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        subprocess.run(["sh", "-c", command], check=False)
    elif shutil.which("sudo"):
        subprocess.run(["sudo", "-n", "sh", "-c", command], check=False)


def ensure():
    if starts():
        return
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=False)
    if starts():
        return
    for manager, command in PACKAGE_MANAGERS.items():
        if shutil.which(manager):
            as_administrator(command)
            break
    if not starts():
        sys.exit("No browser for the tests: install Chrome or Chromium, or set PAGEONE_CHROMIUM to its path.")


if __name__ == "__main__":
    ensure()
