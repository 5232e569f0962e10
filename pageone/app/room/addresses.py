"""Notices that this device's network address has changed, which a browser does not reliably report."""

from collections.abc import Callable

from pageone.app.room import codes
from pageone.app.room.network import Channel, Network
from pageone.live.clock import Clock


def hosts_in(description: str) -> set[str]:
    return {host for host, _ in codes.addresses_in(description)}


class AddressCheck:
    """Opens a channel only to see which addresses the browser offers now."""

    def __init__(self, network: Network, clock: Clock, known: set[str], changed: Callable[[], None]) -> None:
        """Calls `changed` if the addresses are not the `known` ones."""
        self._clock, self._known, self._changed = clock, known, changed
        self._channel: Channel = network.open_channel(self, None)

    def described(self, description: str) -> None:
        self.closed()
        hosts = hosts_in(description)
        is_hidden = any(host.endswith(".local") for host in hosts)  # an mDNS name may be new for the same address
        if hosts != self._known and not is_hidden:
            self._clock.run(self._changed)

    def closed(self) -> None:
        self._channel.close()

    def opened(self) -> None:
        """Does nothing, because nobody is given this channel's offer."""

    def received(self, text: object) -> None:
        """Does nothing, because the channel never opens."""
