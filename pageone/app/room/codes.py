"""The codes that connect two devices: the host's invitation and the guest's reply.

A code holds the few parts of a WebRTC session description (SDP) that the other side needs. It is in base 32 with a
checksum, so case and spaces do not matter, and a cut is noticed.
"""

import base64
import binascii
import re
import unicodedata
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import unquote

from pageone.app.shell import for_the_real_browser
from pageone.engine import Refusal
from pageone.text import Text

INVITATION, REPLY = "room", "reply"
MAX_LENGTH = 2_000
_MOST_ADDRESSES = 4
_ROLES = ("active", "passive")
_CREDENTIAL = re.compile(r"[A-Za-z0-9+/]{4,255}")
_MDNS_NAME = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local")
_IPV4, _IPV6, _MDNS = range(3)

_NOT_OURS = Text(
    "ページワンのコードではありません。相手の画面のQRコードを読み取ってください。",
    "That is not a Page One code. Use the one on the other screen.",
)
_CUT_SHORT = Text(
    "コードが途中で切れているか、変わっています。もう一度、全部コピーするか、読み取ってください。",
    "The code is cut short or altered. Copy all of it, or scan it, again.",
)
OTHER_RELEASE = Text("2台のバージョンが違います。", "The two devices have different versions.")
_WRONG_KIND = {
    INVITATION: Text("それは返事のコードです。部屋を開いた人の画面のQRコードを読み取ってください。", "That is a reply. Scan the code on the host's screen."),
    REPLY: Text("それは招待のコードです。入る人の画面に出る返事のQRコードを読み取ってください。", "That is an invitation. Scan the reply on the guest's screen."),
}  # fmt: skip


class BadCode(Refusal):
    """The text is not a usable invitation or reply."""


class Code(NamedTuple):
    release: bytes
    room: bytes
    invitation: bytes
    """`release`, `room` and `invitation` are ids of four bytes. A reply repeats those of its invitation."""
    role: str
    """The DTLS role, which says which side begins the encryption."""
    ice_name: str
    ice_password: str
    fingerprint: bytes
    addresses: tuple[tuple[str, int], ...]

    @staticmethod
    def of(description: str, release: str, room: bytes, invitation: bytes) -> "Code":
        def value(name: str) -> str:
            return str(re.findall(rf"^a={name}(\S+)", description, re.MULTILINE)[0])

        # An offer leaves the role open. The host takes it, so that a guest has no timer running while its reply waits.
        role = value("setup:").replace("actpass", "active")
        fingerprint = bytes.fromhex(value("fingerprint:sha-256 ").replace(":", ""))
        ice = value("ice-ufrag:"), value("ice-pwd:")
        return Code(_release_bytes(release), room, invitation, role, *ice, fingerprint, addresses_in(description))

    def description(self) -> str:
        lines = (
            *("v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"),
            *("m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0"),
            *("a=sctp-port:5000", "a=max-message-size:262144", f"a=setup:{self.role}"),
            *(f"a=ice-ufrag:{self.ice_name}", f"a=ice-pwd:{self.ice_password}"),
            f"a=fingerprint:sha-256 {self.fingerprint.hex(':').upper()}",
            *(
                f"a=candidate:{rank} 1 udp {2_122_260_223 - 256 * rank} {host} {port} typ host"
                for rank, (host, port) in enumerate(self.addresses)
            ),
        )
        return "".join(line + "\r\n" for line in lines)

    def invitation_link(self, address: str) -> str:
        return for_the_real_browser(address, f"#{INVITATION}={self._packed()}")

    def reply(self) -> str:
        """Returns the reply's text. It uses only capitals, digits and a colon, which make the smallest QR code."""
        return f"{REPLY.upper()}:{self._packed()}"

    def _packed(self) -> str:
        fields = (self.ice_name.encode(), self.ice_password.encode(), self.fingerprint, *map(_pack, self.addresses))
        body = self.release + self.room + self.invitation + bytes([_ROLES.index(self.role)])
        body += b"".join(bytes([len(field)]) + field for field in fields)
        return base64.b32encode(body + _checksum(body)).decode().rstrip("=")


def read(text: str, kind: str, release: str) -> Code:
    """Finds a code of this kind in the text, and checks that it is from the same release. Raises BadCode."""
    text = "".join(unicodedata.normalize("NFKC", unquote(text[:MAX_LENGTH])).lower().split())
    found = re.search(rf"({INVITATION})=([a-z2-7]*)|({REPLY}):([a-z2-7]*)", text)
    if not found:
        raise BadCode(_NOT_OURS)
    if kind not in (found[1], found[3]):
        raise BadCode(_WRONG_KIND[kind])
    letters = (found[2] or found[4] or "").upper()
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8))
        body = packed[:-4]
        if not body or _checksum(body) != packed[-4:]:
            raise BadCode(_CUT_SHORT)
        if body[:4] != _release_bytes(release):
            raise BadCode(OTHER_RELEASE)
        return _unpacked(body)
    except BadCode:
        raise
    except (ValueError, IndexError):
        raise BadCode(_CUT_SHORT) from None


def addresses_in(description: str) -> tuple[tuple[str, int], ...]:
    """Returns the addresses to which the browser gives the highest priority, as many as fit in a code.

    Browsers rank IPv6 first and a home network may not carry it, so the best other address is always among them.
    """
    found = re.findall(r"^a=candidate:\S+ 1 udp (\d+) (\S+) (\d+) typ host", description, re.MULTILINE | re.IGNORECASE)
    ranked = list(dict.fromkeys((host, int(port)) for _, host, port in sorted(found, key=lambda it: -int(it[0]))))
    best_other = [address for address in ranked if ":" not in address[0]][:1]
    kept = list(dict.fromkeys(best_other + ranked))[:_MOST_ADDRESSES]
    return tuple(address for address in ranked if address in kept)


def _release_bytes(release: str) -> bytes:
    return _checksum(release.encode())


def _checksum(data: bytes) -> bytes:
    return binascii.crc32(data).to_bytes(4)


def _pack(address: tuple[str, int]) -> bytes:
    host, port = address
    if _MDNS_NAME.fullmatch(host):
        return bytes([_MDNS]) + port.to_bytes(2) + bytes.fromhex(host.removesuffix(".local").replace("-", ""))
    return bytes([_IPV6 if ":" in host else _IPV4]) + port.to_bytes(2) + ip_address(host).packed


def _unpack(field: bytes) -> tuple[str, int]:
    kind, port, host = field[0], int.from_bytes(field[1:3]), field[3:]
    if kind != _MDNS:
        return str(ip_address(host)), port
    digits = host.hex()
    return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}.local", port


def _unpacked(body: bytes) -> Code:
    fields, rest = [], body[13:]
    while rest:
        fields.append(rest[1 : 1 + rest[0]])
        rest = rest[1 + rest[0] :]
    name, password, fingerprint, *addresses = fields
    ice = name.decode(), password.decode()
    if not all(map(_CREDENTIAL.fullmatch, ice)) or len(addresses) > _MOST_ADDRESSES:
        raise ValueError
    return Code(body[:4], body[4:8], body[8:12], _ROLES[body[12]], *ice, fingerprint, tuple(map(_unpack, addresses)))
