"""Where a room can reach this server. Nothing here sends anything, or looks up any name."""

import os
import platform
import re
import socket
from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from pathlib import Path
from urllib.parse import urlsplit

import psutil

# Networks that join this computer only to its own containers and virtual machines.
INTERNAL = re.compile(r"docker|br-|veth(?!ernet)|virbr|vmnet|vmware|vbox|virtualbox|podman|cni|lx")
# These may lead to the room, but a cable or Wi-Fi is likelier to.
UNLIKELY = re.compile(r"u?tun|tap|wg|tailscale|zt|ppp|bridge|vethernet|.*vpn")


def is_local(host: str) -> bool:
    """Whether, on a student's phone, this name would mean the phone itself."""
    host = host.lower().rstrip(".")
    # Browsers also take short forms, such as 127.1.
    with suppress(OSError, ValueError):
        host = socket.inet_ntoa(socket.inet_aton(host))
    try:
        address = ip_address(host)
    except ValueError:
        return "localhost" in (host.partition(".")[0], host.rpartition(".")[2])
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return address.is_loopback or address.is_unspecified


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def shareable(address: str) -> str:
    """The address of the playground, ending in a slash, if other machines could use it."""
    parts = urlsplit(address.strip())
    plain = re.fullmatch(r"[\w.:\[\]-]+", parts.netloc) and not re.search(r"\s", parts.path)
    if parts.scheme not in ("http", "https") or not plain or not parts.hostname or parts.port == 0:
        raise ValueError("give an address such as http://192.168.1.20:8000/")
    if is_local(parts.hostname):
        raise ValueError(f"on a student's phone, {parts.hostname} would mean the phone itself")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"


def is_contained() -> bool:
    """In a container or WSL, the machine's own addresses are not those that the room sees."""
    files = any(Path(mark).exists() for mark in ("/.dockerenv", "/run/.containerenv"))
    variables = {"container", "KUBERNETES_SERVICE_HOST"} & os.environ.keys()
    return files or bool(variables) or "microsoft" in platform.release().lower()


def own_hosts(family: socket.AddressFamily) -> list[str]:
    """From the system's list of network interfaces, the likeliest first."""
    down = {name for name, status in psutil.net_if_stats().items() if not status.isup}
    found = [
        (bool(UNLIKELY.match(name.lower())), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name not in down and not INTERNAL.match(name.lower())
        for entry in entries
        if entry.family == family
    ]
    hosts = dict.fromkeys(host for _, host in sorted(found, key=lambda pair: pair[0]))
    return [host for host in hosts if not (is_local(host) or ip_address(host).is_link_local)]


def room_addresses(host: str, port: int) -> list[str]:
    """Those of a server that listens on this host."""
    family = {"0.0.0.0": socket.AF_INET, "::": socket.AF_INET6}.get(host)
    hosts = own_hosts(family) if family else [] if is_local(host) else [host]
    return [] if is_contained() else [f"http://{bracketed(one)}:{port}/" for one in hosts]


def is_closed(host: str) -> bool:
    return is_local(host) and host not in ("0.0.0.0", "::")
