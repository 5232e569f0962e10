"""A network of its own for the browsers of a room, so that their WebRTC and mDNS traffic reaches no other host.

It needs Linux and root. Elsewhere the browsers meet over this computer's own addresses.
"""

import ctypes
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.browser import chromium

_NETWORK_NAMESPACE = 0x40000000
_MAINLAND = os.readlink("/proc/thread-self/ns/net") if sys.platform == "linux" else ""
_WIRING = (
    "link set lo up",
    "link add wifi type veth peer name router",
    "address add 198.51.100.2/24 dev wifi",
    "link set wifi up",
    "link set router up",
    "route add default via 198.51.100.1",
)


def is_on_an_island():
    return sys.platform == "linux" and os.readlink("/proc/thread-self/ns/net") != _MAINLAND


@contextmanager
def packets_dropped():
    """Devices on the island share one address, so all their traffic passes its loopback interface."""
    assert is_on_an_island(), "that would cut off this computer"
    subprocess.run(["tc", "qdisc", "add", "dev", "lo", "root", "pfifo", "limit", "0"], check=True)
    try:
        yield
    finally:
        subprocess.run(["tc", "qdisc", "del", "dev", "lo", "root"], check=True)


@contextmanager
def island(playwright, folder):
    """Until the end, this thread's sockets and child processes are on it. Yields how to launch a Chromium there."""
    options = chromium.launch_options()
    if sys.platform != "linux" or not shutil.which("ip"):
        yield options
        return
    program = options["executable_path"] or playwright.chromium.executable_path
    system = ctypes.CDLL(None)
    with open("/proc/thread-self/ns/net") as mainland:
        if system.unshare(_NETWORK_NAMESPACE):
            yield options
            return
        try:
            # An automatic IPv6 address arrives two seconds late, and Chromium then aborts its downloads.
            for switch in Path("/proc/sys/net").glob("ipv6/conf/default/disable_ipv6"):
                switch.write_text("1")
            for command in _WIRING:
                subprocess.run(["ip", *command.split()], check=True)
            # Playwright's driver is already running outside, and reaches the browser through pipes.
            ferry, namespace = folder / "chromium", os.path.realpath("/proc/thread-self") + "/ns/net"
            ferry.write_text(f'#!/bin/sh\nexec nsenter --net={namespace} {program} "$@"\n')
            ferry.chmod(0o755)
            yield options | {"executable_path": ferry}
        finally:
            system.setns(mainland.fileno(), _NETWORK_NAMESPACE)
