"""Where the other devices in the room can reach this server."""

from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

# A home's or a school's network is most often in the first, and a container's in the last.
LIKELIEST_FIRST = ("192.168.", "10.", "172.")


def is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return False


def for_other_devices(listening_url: str | None) -> list[str]:
    """Empty unless the server is bound to all interfaces."""
    url = urlsplit(listening_url or "")
    if url.hostname != "0.0.0.0":
        return []
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [str(ip) for ip in map(IPv4Address, own) if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: [not ip.startswith(prefix) for prefix in LIKELIEST_FIRST])
    return [f"http://{ip}:{url.port}{url.path}" for ip in usable]
