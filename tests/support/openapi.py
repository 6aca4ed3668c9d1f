"""Comparing a release's OpenAPI document with a later one."""


def api_breaks(old, new):
    """Why a program written against `old` would fail on `new`."""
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
