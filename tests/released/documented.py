"""Which names the user docs show. Only those are promised, so only those are held."""

import re

from tests.support.programs import ROOT

# The frozen files that hold names.
HELD = ("surface.json", "expected/answers.json", "expected/reports.json")
_FOR_DEVELOPERS = ("architecture.md", "extending.md")
# The docs show these only to say that they may change.
_UNPROMISED = {"aids"}
# The docs give the routes below each of these by the rest of their paths.
_ROUTE_PREFIXES = ("", "/api/tables/{}", "/api/tournaments/{}", "/api/admin")
_ROUTE = re.compile(r"(GET|POST|PUT|PATCH|DELETE)? ?(/[^?\s]*)?(?:\?\S*)?")


def without_placeholders(path):
    """No program sees what a part of a path is called."""
    return re.sub(r"\{\w+\}", "{}", path)


class Docs:
    def __init__(self, root=ROOT):
        pages = [root / "README.md", *sorted(root.glob("docs/*.md"))]
        text = "\n".join(p.read_text("utf-8") for p in pages if p.name not in _FOR_DEVELOPERS)
        code = [block or span for block, span in re.findall(r"(?s)```(.*?)```|`([^`]+)`", text)]
        self._names = set(re.findall(r"[\w-]+", " ".join(code).lower())) - _UNPROMISED
        routes = filter(None, map(_ROUTE.fullmatch, code))
        self._routes = {(route[1], without_placeholders(route[2] or "")) for route in routes}
        self._routes |= {(None, path) for path in re.findall(r"curl \S*?(/api/[\w/]+)", text)}

    def shows(self, name):
        return name.lower() in self._names

    def shows_route(self, route):
        method, path = route.split()
        rests = [path.removeprefix(start) for start in _ROUTE_PREFIXES if path.startswith(start)]
        return any({(method, rest), (None, rest)} & self._routes for rest in rests)

    def _fields(self, shape):
        if isinstance(shape, dict):
            return {key: self._fields(part) for key, part in shape.items() if self.shows(key)}
        return [self._fields(part) for part in shape] if isinstance(shape, list) else shape

    def _parameters(self, parameters):
        """A caller gives the required ones, and a command's arguments, without their names."""
        return {
            name: facts
            for name, facts in parameters.items()
            if self.shows(name) or facts.get("required") or name.startswith("argument ")
        }

    def _members(self, members):
        return {name: self._parameters(part) for name, part in members.items() if self.shows(name)}

    def _surface(self, surface):
        python, routes = {}, {}
        for name, part in surface["python"].items():
            if not name.startswith("regalia."):
                python[name] = self._members(part)
            elif self.shows(name.rpartition(".")[2]):
                python[name] = self._parameters(part)
        for name, part in surface["routes"].items():
            if name in ("refusals", "limits"):
                routes[name] = self._fields(part)
            elif self.shows_route(name):
                routes[name] = {kind: self._parameters(fields) for kind, fields in part.items()}
        return {"python": python, "commands": self._members(surface["commands"]), "routes": routes}

    def shown_part(self, file, content):
        """The content of one of the `HELD` files, less all that these docs do not show."""
        if file == "surface.json":
            return self._surface(content)
        return {label: self._fields(shape) for label, shape in content.items()}
