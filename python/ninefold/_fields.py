"""Turns a class's annotations into attributes that read a JSON object, each only when it is first used."""

from __future__ import annotations

import functools
import inspect
import json
import typing
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, ClassVar

Json = dict[str, Any]
_Converter = Callable[[Any], Any]

_LONGEST_SHOWN = 90


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class JsonObject:
    """The base of every result and of its parts.

    A field that the JSON leaves out is None. A name that is a keyword of Python has `_` after it.
    """

    _data: Json
    _shown: ClassVar[tuple[str, ...]] = ()
    """The fields in the `repr`, if not all."""

    def __init_subclass__(cls) -> None:
        for name in inspect.get_annotations(cls):
            if not name.startswith("_"):
                setattr(cls, name, _Field(name))

    @classmethod
    def _from_data(cls, data: Json) -> Any:
        part = cls.__new__(cls)
        part._data = data
        return part

    def to_json(self) -> str:
        """The JSON, as the command line writes it."""
        return compact_json(self._data)

    def to_dict(self) -> Json:
        """The JSON as plain dicts and lists, which belong to the caller."""
        data: Json = json.loads(self.to_json())
        return data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._data == other._data

    def __hash__(self) -> int:
        return hash(json.dumps(self._data, sort_keys=True))

    def __repr__(self) -> str:
        cls: type = type(self)
        fields = ((name, getattr(self, name)) for name in self._shown or _hints(cls))
        shown = ", ".join(f"{name}={_brief(value)}" for name, value in fields if value is not None)
        return f"{type(self).__name__}({shown})"


class _Field:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, instance: JsonObject | None, owner: type) -> Any:
        if instance is None:
            return self
        value = instance._data.get(self._name.rstrip("_"))
        if value is not None:
            value = _converter(_hints(owner)[self._name])(value)
        # From now on Python finds it without coming here.
        instance.__dict__[self._name] = value
        return value


@functools.cache
def _hints(cls: type) -> dict[str, Any]:
    return {name: hint for name, hint in typing.get_type_hints(cls).items() if not name.startswith("_")}


@functools.cache
def required_fields(cls: type) -> list[str]:
    hints = _hints(cls).items()
    names = [name for name, hint in hints if NoneType not in (hint, *typing.get_args(hint))]
    return [*names, "steps"] if hasattr(cls, "steps") else names


@functools.cache
def _converter(hint: Any) -> _Converter:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is list:
        item = _converter(arguments[0])
        return lambda values: [item(value) for value in values]
    if origin is dict:
        item = _converter(arguments[1])
        return lambda values: {key: item(value) for key, value in values.items()}
    if origin in (UnionType, typing.Union):
        # Where text is one of the choices, it comes first.
        other = _converter([argument for argument in arguments if argument is not NoneType][-1])
        return lambda value: value if isinstance(value, str) else other(value)
    if isinstance(hint, type) and issubclass(hint, JsonObject):
        return hint._from_data
    return lambda value: value


def _brief(value: object) -> str:
    if not isinstance(value, list):
        return repr(value)
    if len(value) <= 10 and len(repr(value)) <= _LONGEST_SHOWN:
        return repr(value)
    return f"[<{len(value)} {'item' if len(value) == 1 else 'items'}>]"
