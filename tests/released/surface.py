"""The public names, signatures, flags and routes, as data."""

import inspect
from dataclasses import asdict

import typer

import regalia
import regalia.envs
import regalia.envs.openspiel
from regalia.cli import app
from tests.released.documented import without_placeholders

_PLAIN = (type(None), bool, int, float, str)


def _parameters(function):
    """Each with its place, if it can be given by place, and its default."""
    found = {}
    for place, own in enumerate(inspect.signature(function).parameters.values()):
        by_place = own.kind in (own.POSITIONAL_ONLY, own.POSITIONAL_OR_KEYWORD)
        is_required = own.default is own.empty and own.kind not in (
            own.VAR_KEYWORD,
            own.VAR_POSITIONAL,
        )
        default = own.default if isinstance(own.default, _PLAIN) else None
        found[own.name] = {"place": place} if by_place else {}
        found[own.name] |= {"required": is_required, "default": default}
    return found


def _members(thing):
    own = [kind for kind in type(thing).__mro__ if kind.__module__.startswith("regalia")]
    names = {name for kind in own for name in vars(kind)} | set(getattr(thing, "__dict__", ()))
    members = {name: getattr(thing, name) for name in sorted(names) if not name.startswith("_")}
    return {
        name: _parameters(member) if inspect.ismethod(member) else {}
        for name, member in members.items()
    }


def python():
    """Compiled methods have no signatures, so this must run uncompiled."""
    assert not regalia.COMPILED
    found = {}
    for module in (regalia, regalia.envs, regalia.envs.openspiel):
        for name in module.__all__:
            member = getattr(module, name)
            is_error = inspect.isclass(member) and issubclass(member, Exception)
            is_made_for_us = name in ("Game", "Bot")
            is_called = callable(member) and not is_error and not is_made_for_us
            found[f"{module.__name__}.{name}"] = _parameters(member) if is_called else {}
    game, envs = regalia.new("splendor"), regalia.envs
    made = {
        "a game": game,
        "a bot": regalia.bot("greedy"),
        "rollouts": game.rollouts(1),
        "an error": regalia.BadOption("code", "message"),
        "an aec": envs.aec("splendor"),
        "a single": envs.single("splendor"),
        "a batch": envs.batch("splendor", 1),
    }
    return found | {name: _members(thing) for name, thing in made.items()}


def commands():
    def describe(command):
        found, place = {}, 0
        for own in command.params:
            default = own.default if isinstance(own.default, _PLAIN) else None
            facts = {"required": own.required, "default": default}
            if own.param_type_name == "argument":
                found[f"argument {(place := place + 1)}"] = facts
            else:
                found |= dict.fromkeys([*own.opts, *own.secondary_opts], facts)
        return found

    return {name: describe(own) for name, own in typer.main.get_command(app).commands.items()}


def routes(server):
    from regalia.host.refusal import REFUSALS
    from regalia.server.settings import Limits

    described = server.http.get("/openapi.json").json()

    def fields(content):
        reference = content.get("content", {}).get("application/json", {}).get("schema", {})
        schema = described["components"]["schemas"].get(
            reference.get("$ref", "").split("/")[-1], {}
        )
        return {
            name: {"required": name in schema.get("required", []), "default": own.get("default")}
            for name, own in schema.get("properties", {}).items()
        }

    found = {
        f"{method.upper()} {without_placeholders(path)}": {
            "parameters": {
                own["name"]: {"required": own["required"]}
                for own in route.get("parameters", [])
                if own["in"] != "path"
            },
            "body": fields(route.get("requestBody", {})),
            "answer": {name: {} for name in fields(route["responses"]["200"])},
        }
        for path, methods in described["paths"].items()
        for method, route in methods.items()
    }
    codes = {code: status for code, (status, _) in REFUSALS.items()}
    return found | {"refusals": codes, "limits": {name: {} for name in asdict(Limits())}}


def new_demands(released, now, path=""):
    """What a caller must now give, and did not have to."""
    for key, part in now.items():
        if isinstance(part, dict) and key in released:
            yield from new_demands(released[key], part, f"{path}.{key}")
        elif isinstance(part, dict) and part.get("required") is True:
            yield f"{path}.{key} is new and required"


if __name__ == "__main__":
    import json

    print(json.dumps({"python": python(), "commands": commands()}))
