"""What programs may rely on, in a form that a release can keep and a later one be held to."""

import inspect
from dataclasses import fields, is_dataclass

from pydantic import BaseModel
from typer.main import get_command

from parlour import cli, client, phrasefiles
from parlour.app import create_app
from parlour.games import GAMES
from parlour.server import worker_app
from parlour.settings import Settings
from parlour.solvers import SOLVERS


def python_names():
    """Each public name, with its parameters if it can be called."""
    roots = {"create_app": create_app, "worker_app": worker_app, "Settings": Settings}
    for module in (client, phrasefiles):
        roots |= {f"{module.__name__}.{name}": getattr(module, name) for name in module.__all__}
    names = {name: _parameters(value) for name, value in roots.items()}

    owners = {name: value for name, value in roots.items() if inspect.isclass(value)}
    owners |= {f"GAMES[{name}]": game for name, game in GAMES.items()}
    owners |= {f"SOLVERS[{name}]": solver for name, solver in SOLVERS.items()}
    with client.Client("http://localhost") as parlour:
        owners |= {f"Client().{n}": part for n, part in vars(parlour).items() if n[0] != "_"}
    for prefix, owner in owners.items():
        for name in _members(owner):
            member = getattr(owner, name, None)
            names[f"{prefix}.{name}"] = _parameters(member) if inspect.isroutine(member) else None
    return names | dict.fromkeys(_flags("parlour", get_command(cli.app)))


def _members(owner):
    kind = owner if inspect.isclass(owner) else type(owner)
    ours = [base for base in kind.__mro__ if base.__module__.startswith("parlour")]
    names = {name for base in ours for name in vars(base)}
    if issubclass(kind, BaseModel):
        names = names - set(dir(BaseModel)) - {"check_proxies"} | set(kind.model_fields)
    if is_dataclass(kind):
        names |= {field.name for field in fields(kind)}
    return sorted(name for name in names if not name.startswith("_"))


def _parameters(value):
    """As "name" by position, "*name" by keyword alone, each with "=" if it may be left out."""
    if inspect.isclass(value) and issubclass(value, BaseModel):
        return [f"*{n}{'' if f.is_required() else '='}" for n, f in value.model_fields.items()]
    if not (inspect.isclass(value) or inspect.isroutine(value)):
        return None
    marks = {inspect.Parameter.KEYWORD_ONLY: "*{}", inspect.Parameter.VAR_KEYWORD: "**{}="}
    return [
        marks.get(each.kind, "{}").format(name) + ("" if each.default is each.empty else "=")
        for name, each in inspect.signature(value).parameters.items()
    ]


def _flags(path, command):
    yield path
    for parameter in command.params:
        yield from (f"{path} {flag}" for flag in parameter.opts if flag.startswith("-"))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _flags(f"{path} {name}", subcommand)


def python_breaks(old, new):
    """Why a program written against `old` would fail on `new`."""
    for name, before in old.items():
        if name not in new:
            yield f"{name} is gone"
        elif before is not None and not _takes_the_same_calls(before, new[name]):
            yield f"{name} took {before}, and takes {new[name]}"


def _takes_the_same_calls(before, after):
    if after is None:
        return False
    old_order, new_order = ([p.rstrip("=") for p in ps if p[0] != "*"] for ps in (before, after))
    old_names, new_names = ({p.strip("*=") for p in ps} for ps in (before, after))
    old_needs, new_needs = ({p.strip("*") for p in ps if p[-1] != "="} for ps in (before, after))
    same_order = new_order[: len(old_order)] == old_order
    return same_order and old_names <= new_names and new_needs <= old_needs


def api_breaks(old, new):
    """The same for two OpenAPI documents."""
    offered, needed = set(_api_names(old)), set(_required_inputs(old))
    yield from (f"{name} is gone" for name in sorted(offered - set(_api_names(new))))
    for owner, name in _required_inputs(new):
        if owner in offered and (owner, name) not in needed:
            yield f"{owner} now requires {name}"


def _operations(document):
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield f"{method.upper()} {path}", operation


def _api_names(document):
    for route, operation in _operations(document):
        yield from (route, f"{route} operationId {operation['operationId']}")
        for parameter in operation.get("parameters", []):
            yield from _schema_names(f"{route} parameter {parameter['name']}", parameter["schema"])
        for label, message in {
            "body": operation.get("requestBody", {}),
            **operation["responses"],
        }.items():
            for media_type, media in message.get("content", {}).items():
                yield from _schema_names(f"{route} {label} {media_type}", media["schema"])
                if "problem" in media_type:
                    yield from (f"{route} {label} code {code}" for code in media["examples"])
    for name, schema in document["components"]["schemas"].items():
        yield from _schema_names(name, schema)


def _schema_names(path, schema):
    yield path
    for kind in ("type", "$ref"):
        if kind in schema:
            yield f"{path} as {schema[kind]}"
    for value in schema.get("enum", [schema["const"]] if "const" in schema else []):
        yield f"{path} value {value}"
    for name, field in schema.get("properties", {}).items():
        yield from _schema_names(f"{path}.{name}", field)
    for choice in (*schema.get("anyOf", []), *schema.get("oneOf", [])):
        yield from _schema_names(path, choice)
    if isinstance(schema.get("items"), dict):
        yield from _schema_names(f"{path}[]", schema["items"])


def _required_inputs(document):
    for route, operation in _operations(document):
        yield from ((route, p["name"]) for p in operation.get("parameters", []) if p["required"])
        body = operation.get("requestBody", {})
        if body.get("required"):
            yield route, "a body"
        for media in body.get("content", {}).values():
            for choice in media["schema"].get("anyOf", [media["schema"]]):
                name = choice.get("$ref", "").rpartition("/")[2]
                schema = document["components"]["schemas"].get(name, {})
                yield from ((name, field) for field in schema.get("required", []))
