"""Names a device from its browser's User-Agent, so that a player can tell their devices apart."""

import re

# Real browsers send far less, and matching a long header would hold up the server.
_MAX_LENGTH = 400
_EDITION = re.compile(r"^Mobile | Mobile| iOS$")


def device_label(user_agent: str) -> str:
    """A label such as "Firefox · Android".

    It is empty for a program that names no operating system.
    """
    # The patterns are slow to load, and a server needs them only when someone signs in.
    from ua_parser import parse_device, parse_os, parse_user_agent

    header = user_agent[:_MAX_LENGTH]
    browser, system = parse_user_agent(header), parse_os(header)
    if system is None:
        return ""
    place = system.family
    # People know Apple's devices as iPhone, iPad and Mac.
    if place in ("iOS", "Mac OS X") and (device := parse_device(header)):
        place = device.family
    return f"{_EDITION.sub('', browser.family)} · {place}" if browser else place
