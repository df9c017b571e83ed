"""What a program may rely on, described so that one version can be held against another.

Each tool, command, route or Python name is an entry with three optional parts. What it ``offers``
may only grow, what it ``needs`` may only shrink, and its ``limits`` may only rise.

Run as a script, it prints the entries of the Custody that it imports. So it uses only released
names, and nothing of the tests'.
"""

import argparse
import ast
import enum
import importlib
import inspect
import json
import os
import pkgutil
import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

import anyio
from django.core.management import get_commands, load_command_class
from django.db.models import Model
from django.db.models.enums import ChoicesType
from django.urls import URLResolver, get_resolver
from mcp.shared.memory import create_connected_server_and_client_session

from custody_site.asgi import create_application

APPS = ("access", "care", "custody_site", "items", "lostmode", "skill")
_WHOLE_MODULES = (
    *(
        f"{app}.{part}"
        for app in ("access", "care", "items", "lostmode")
        for part in ("models", "services", "selectors")
    ),
    "access.errors",
    "access.viewer",
    "custody_site.asgi",
    "custody_site.cli",
)
_SINGLE_NAMES = (
    "access.console.lists:ListAdmin",
    "access.console.site:PlainSite",
    "access.console.site:Section",
    "access.console.site:console",
    "access.console.site:console.add_navigation",
    "access.console.site:console.add_page",
    "access.console.site:console.add_section",
    "access.console.site:console.register",
    "access.console.views:FormPage",
    "access.console.views:Page",
    "access.ids:RandomId",
    "access.scope:viewing_as",
    "items.naming:fold",
    "items.naming:heads_of",
)
_NOT_FOR_CALLERS = ("TypeVar(", "ParamSpec(", "logging.getLogger(")


def breaks(released, today):
    """A sentence for each promise in ``released`` that ``today`` does not keep."""
    return [
        f"{name} {fault}"
        for name, entry in released.items()
        for fault in (_faults(entry, today[name]) if name in today else ["is gone"])
    ]


def _faults(then, now):
    for offer in sorted({*then.get("offers", ())} - {*now.get("offers", ())}):
        yield f"no longer offers {offer}"
    for need in sorted({*now.get("needs", ())} - {*then.get("needs", ())}):
        yield f"now needs {need}"
    for limit, most in then.get("limits", {}).items():
        if now.get("limits", {}).get(limit, most) < most:
            yield f"has lowered {limit} from {most}"


def _entry(offers=(), needs=(), limits=None):
    parts = {"offers": list(offers), "needs": list(needs), "limits": limits}
    return {part: content for part, content in parts.items() if content}


def mcp_entries():
    """What a client is offered, asked in memory since a real server is slow to start."""
    from mcp_server import mcp_server  # It needs Django set up.

    listed = anyio.run(_listings, mcp_server)
    # The card's address holds its hash, and clients learn it from the tools.
    uris = [one["uri"] for one in listed["resources"] if not one["uri"].startswith("ui:")]
    entries = {f"resource {uri}": {} for uri in uris}
    for tool in listed["tools"]:
        entries[f"tool {tool['name']}"] = tool_entry(tool["inputSchema"])
        reply = tool["outputSchema"]
        entries[f"reply of {tool['name']}"] = _entry(
            path for path, _ in _schemas_in(reply, reply) if path
        )
    for prompt in listed["prompts"]:
        arguments = prompt["arguments"] or []
        entries[f"prompt {prompt['name']}"] = _entry(
            [one["name"] for one in arguments],
            [one["name"] for one in arguments if one.get("required")],
        )
    return entries


async def _listings(server):
    async with create_connected_server_and_client_session(server) as session:
        results = [
            await session.list_tools(),
            await session.list_prompts(),
            await session.list_resources(),
        ]
    return {key: value for one in results for key, value in one.model_dump(mode="json").items()}


def tool_entry(schema):
    offers, limits = [], {}
    for path, part in _schemas_in(schema, schema):
        if path and "enum" in part:
            offers += [f"{path}={value}" for value in part["enum"]]
        elif path and "type" in part:
            types = part["type"] if isinstance(part["type"], list) else [part["type"]]
            offers += [f"{path}: {name}" for name in types]
        for limit in ("maxLength", "maxItems", "maximum"):
            if limit in part:
                limits[f"{path} {limit}"] = part[limit]
    return _entry(offers, schema.get("required", ()), limits)


def _schemas_in(schema, root, path=""):
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    if "anyOf" not in schema:
        yield path, schema
    for choice in schema.get("anyOf", ()):
        if choice.get("type") != "null":
            yield from _schemas_in(choice, root, path)
    for name, part in schema.get("properties", {}).items():
        yield from _schemas_in(part, root, f"{path}.{name}".lstrip("."))
    if "items" in schema:
        yield from _schemas_in(schema["items"], root, f"{path}[]")


def command_entries():
    return {
        name: parser_entry(load_command_class(app, name).create_parser("custody", name))
        for name, app in sorted(get_commands().items())
        if app in APPS
    }


def parser_entry(parser):
    offers, needs = [], []
    # argparse has no public way to list what a parser takes.
    positions = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        names = action.option_strings or [f"argument {positions.index(action) + 1}"]
        for name in names:
            if action.nargs in (0, argparse.OPTIONAL):
                offers.append(name)
            if action.choices:
                offers += [f"{name} {choice}" for choice in action.choices]
            elif action.nargs != 0:
                offers.append(f"{name} VALUE")
            if action.nargs in (argparse.ONE_OR_MORE, argparse.ZERO_OR_MORE):
                offers.append(f"{name} VALUE...")
        if action.required:
            needs.append(names[0])
    return _entry(offers, needs)


def sample_paths(patterns=None, prefix="/"):
    """An address that each route serves."""
    for one in get_resolver().url_patterns if patterns is None else patterns:
        route = re.sub(r"<[^>]+>", "1", str(one.pattern)).strip("^$")
        if isinstance(one, URLResolver):
            yield from sample_paths(one.url_patterns, prefix + route)
        elif route.endswith("/?"):
            yield from (prefix + route[:-1], prefix + route[:-2])
        else:
            yield prefix + route


def api_entries():
    from drf_spectacular.generators import SchemaGenerator  # It needs Django set up.

    return {
        f"{method.upper()} {path}": _entry(
            [one["name"] for one in operation.get("parameters", ())],
            [one["name"] for one in operation.get("parameters", ()) if one.get("required")],
        )
        for path, operations in SchemaGenerator().get_schema(public=True)["paths"].items()
        for method, operation in operations.items()
    }


def variable_entries(checkout):
    example = (checkout / ".env.example").read_text()
    return {name: {} for name in re.findall(r"^#? ?([A-Z_]+)=", example, re.MULTILINE)}


def python_entries(names):
    """Those of the ``module:attribute`` names that exist, wherever they are now defined."""
    entries = {}
    for name in names:
        try:
            entries[name] = python_entry(pkgutil.resolve_name(name))
        except (ImportError, AttributeError):
            continue
    return entries


def python_entry(value):
    if not inspect.isclass(value):
        return _entry(*_parameters(value)) if inspect.isroutine(value) else {}
    offers, needs = [], []
    if issubclass(value, enum.Enum):
        offers += [f"{member.name} = {member.value!r}" for member in value]
    elif issubclass(value, Model):
        offers += [f".{field.name}" for field in value._meta.fields]
    elif inspect.isfunction(value.__init__) or hasattr(value, "_fields"):
        offers, needs = _parameters(value)
    if issubclass(value, Exception):
        offers += [f"is a {base.__name__}" for base in value.__mro__[1:] if _is_ours(base)]
    inherited = {name for base in value.__mro__ for name in inspect.get_annotations(base)}
    offers += [f".{name}" for name in sorted({*dir(value), *inherited}) if name[0] != "_"]
    return _entry(dict.fromkeys(offers), needs)


def _parameters(function):
    offers, needs = [], []
    for position, one in enumerate(inspect.signature(function).parameters.values()):
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            offers.append("*" if one.kind == one.VAR_POSITIONAL else "**")
            continue
        name = f"argument {position + 1}" if one.kind == one.POSITIONAL_ONLY else one.name
        if one.kind != one.KEYWORD_ONLY:
            offers.append(f"{name} at {position + 1}")
        if one.kind != one.POSITIONAL_ONLY:
            offers.append(f"{name}=")
        if one.default is one.empty:
            needs.append(name)
    return offers, needs


def _is_ours(value):
    return value.__module__.partition(".")[0] in APPS


def _released_python():
    names = [*_SINGLE_NAMES]
    for module in _modules(_WHOLE_MODULES):
        names += [f"{module.__name__}:{name}" for name in _public_names(module)]
    understanding = importlib.import_module("skill.understanding")
    names += [f"skill.understanding:{name}" for name in understanding.__all__]
    entries = dict(pair for name in sorted(names) for pair in _with_members(name))
    values = vars(importlib.import_module("custody_site.settings"))
    return entries | {f"custody_site.settings:{n}": {} for n in sorted(values) if _is_setting(n)}


def _is_setting(name):
    return name.isupper() and name[0] != "_"


def _with_members(name):
    value = pkgutil.resolve_name(name)
    entry = python_entry(value)
    if not inspect.isclass(value):
        yield name, entry
        return
    own = _own_attributes(value)
    # What a class inherits from Django or Python is theirs to keep.
    offers = [one for one in entry.get("offers", ()) if one[0] != "." or one[1:] in own]
    yield name, _entry(offers, entry.get("needs", ()))
    for attribute in sorted(own):
        member = getattr(value, attribute, None)
        if inspect.isfunction(member) or inspect.ismethod(member) or type(member) is ChoicesType:
            yield from _with_members(f"{name}.{attribute}")


def _modules(names):
    for name in names:
        module = importlib.import_module(name)
        yield module
        inner = pkgutil.iter_modules(getattr(module, "__path__", ()), f"{name}.")
        yield from _modules(one.name for one in inner)


def _public_names(module):
    source = Path(module.__file__).read_bytes()
    return {*getattr(module, "__all__", ()), *_defined_in(ast.parse(source))}


def _own_attributes(value):
    return {
        name
        for base in filter(_is_ours, value.__mro__)
        for name in _defined_in(ast.parse(textwrap.dedent(inspect.getsource(base))).body[0])
    } - {"Meta"}


def _defined_in(node):
    for statement in node.body:
        match statement:
            case ast.Assign(value=value) if ast.unparse(value).startswith(_NOT_FOR_CALLERS):
                continue
            case (
                ast.FunctionDef(name=name)
                | ast.AsyncFunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ) if name[0] != "_":
                yield name


SECTIONS = {
    "api": api_entries,
    "commands": command_entries,
    "mcp": mcp_entries,
    "python": _released_python,
    "routes": lambda: {path: {} for path in sorted(sample_paths())},
    "variables": lambda: variable_entries(Path.cwd()),
}


def surface_of(checkout, *sections, python=sys.executable):
    """Described in a process of its own, with every toolset on."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            "CUSTODY_DATA_DIR": folder,
            "CUSTODY_ENV_FILE": os.devnull,
            "MCP_TOOLSETS": "core,care",
            "PYTHONPATH": checkout,
        }
        command = [python, __file__, *sections]
        return json.loads(subprocess.check_output(command, cwd=checkout, env=environment))


if __name__ == "__main__":
    create_application()
    print(json.dumps({name: SECTIONS[name]() for name in sys.argv[1:]}))
