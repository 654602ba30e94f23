"""Reads JSON that anyone, or any release, may have written."""

import json
import re
from itertools import accumulate
from typing import Any, get_args, get_origin, is_typeddict

DEEPEST = 12
LARGEST_NUMBER = 10**15  # Within what a JavaScript Date can show.

to_json = json.JSONEncoder(separators=(",", ":")).encode


class TooDeepError(ValueError):
    pass


def load_json(text: str) -> Any:
    """Deep nesting overflows the wasm stack, which nothing survives, so count it first."""
    if text.count("[") + text.count("{") > DEEPEST:
        brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', "", text)
        if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
            raise TooDeepError
    return json.loads(text)


def conformed(value: Any, shape: Any) -> Any:
    """The value as this type, or ValueError. Missing fields are empty, and unknown ones stay."""
    if type(value) is not _container(shape):
        raise ValueError(shape)
    if (shape is int and not 0 <= value < LARGEST_NUMBER) or (shape is str and _is_broken(value)):
        raise ValueError(value)
    if shape in (int, str, bool):
        return value
    if _has_fields(shape):
        return value | {
            name: conformed(value.get(name, _container(field)()), field)
            for name, field in shape.__annotations__.items()
        }
    item = get_args(shape)[-1]
    if isinstance(value, list):
        return [conformed(each, item) for each in value]
    return {name: conformed(each, item) for name, each in value.items()}


def _is_broken(text: str) -> bool:
    """JSON can hold half of a character, which nothing can encode."""
    return not text.isascii() and bool(re.search("[\ud800-\udfff]", text))


def _container(shape: Any) -> Any:
    return dict if _has_fields(shape) else get_origin(shape) or shape


def _has_fields(shape: Any) -> bool:
    return is_typeddict(shape) or hasattr(shape, "_fields")
