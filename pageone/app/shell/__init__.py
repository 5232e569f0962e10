"""What every screen lives in: the platform, routes, the router, dialogs and notices."""

from pageone.app.shell.notices import Notices
from pageone.app.shell.platform import Device, Newest, Offline, Page, Platform, Shared
from pageone.app.shell.router import Router
from pageone.app.shell.screen import Screen, page, reloaded
from pageone.app.shell.sharing import Sharing, for_the_real_browser
