"""Parses and validates untrusted JSON, which a person or any release may have written."""

import json
import re
from itertools import accumulate
from typing import Any, get_args, get_origin, is_typeddict

MAX_DEPTH = 12
NUMBER_LIMIT = 10**15  # A JavaScript Date can hold any time below this.

to_json = json.JSONEncoder(separators=(",", ":")).encode


class TooDeepError(ValueError):
    """Raised for JSON that is nested more deeply than MAX_DEPTH."""

    pass


def load_json(text: str) -> Any:
    """Parse JSON, or raise TooDeepError if it is nested too deeply.

    The depth is checked first, because overflowing the WebAssembly stack is fatal.
    """
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', "", text)
        if any(depth > MAX_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
            raise TooDeepError
    return json.loads(text)


def validated(value: Any, shape: Any) -> Any:
    """Return the value checked against the type `shape`, or raise ValueError.

    Missing fields get empty values and unknown ones are kept. Negative or huge numbers are refused.
    """
    if type(value) is not _json_type(shape):
        raise ValueError(shape)
    if (shape is int and not 0 <= value < NUMBER_LIMIT) or (shape is str and _has_surrogate(value)):
        raise ValueError(value)
    if shape in (int, str, bool):
        return value
    if _has_fields(shape):
        return value | {
            name: validated(value.get(name, _json_type(field)()), field)
            for name, field in shape.__annotations__.items()
        }
    item = get_args(shape)[-1]
    if isinstance(value, list):
        return [validated(each, item) for each in value]
    return {name: validated(each, item) for name, each in value.items()}


def _has_surrogate(text: str) -> bool:
    """Return whether the text has half of a character, which JSON allows but UTF-8 does not."""
    return not text.isascii() and bool(re.search("[\ud800-\udfff]", text))


def _json_type(shape: Any) -> Any:
    return dict if _has_fields(shape) else get_origin(shape) or shape


def _has_fields(shape: Any) -> bool:
    return is_typeddict(shape) or hasattr(shape, "_fields")
