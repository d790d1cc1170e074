"""Where each release's samples lie, and how today's answers are compared with theirs."""

import json
from pathlib import Path

import pytest

from tests.released.probes import differences

# Each release's folder, oldest first, with the checksum of its files.
CHECKSUMS = {"7912fe9": "528e0cb5210b13495e35382d", "94994e0": "4ebc40e99cf7b35ac87a2918"}
RELEASES = [Path(__file__).with_name(name) for name in CHECKSUMS]


def releases_with(sample):
    """Runs a test for each release that has this file or folder, given as `release`."""
    found = [release for release in RELEASES if (release / sample).exists()]
    assert found, sample
    return pytest.mark.parametrize("release", found, ids=lambda release: release.name)


def expected(release, name):
    return json.loads((release / f"expected/{name}.json").read_bytes())


def check(released, now):
    assert released
    found = list(differences(released, json.loads(json.dumps(now))))
    assert not found, "\n".join([f"{len(found)} differences:", *found])
