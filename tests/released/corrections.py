"""Where a release's database deliberately reads otherwise today than it did then.

The frozen readings never change. A deliberate change adds a function here, whose docstring says
why. It edits the `readings` that `club.readings` gave then, and may look up ids in `kept`.
Prefer stating the new value to dropping the old one. A failed test prints each difference with
its path, such as `hinted.result.reason`, which `places` takes as it is printed.
"""

from fnmatch import fnmatchcase

_CORRECTIONS = []


def correction(*releases):
    """Marks a function of `(readings, kept)` as a correction for these releases, or for all."""

    def note(function):
        _CORRECTIONS.append((releases, function))
        return function

    return note


def corrected(release, readings, kept):
    for releases, function in _CORRECTIONS:
        if not releases or release in releases:
            function(readings, kept)
    return readings


def _walk(data, path):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        inner = f"{path}.{key}" if path else key
        yield inner, data, key
        if isinstance(data[key], dict | list):
            yield from _walk(data[key], inner)


def places(readings, pattern):
    """Each `(container, key)` whose path fits. A star stands for any text, dots included."""
    pattern = pattern.replace("[", ".").replace("]", "").removeprefix(".")
    found = [place for path, *place in _walk(readings, "") if fnmatchcase(path, pattern)]
    assert found, f"no reading is at {pattern}"
    return found


def replace(readings, pattern, new):
    """`new` is the value, or a function of the old one."""
    for container, key in places(readings, pattern):
        container[key] = new(container[key]) if callable(new) else new


def drop(readings, pattern):
    """Stops comparing these fields."""
    for container, key in reversed(places(readings, pattern)):
        del container[key]
