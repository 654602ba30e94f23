"""Reads JSON that anyone may have written."""

import json
import re
from itertools import accumulate
from typing import Any, get_args, get_origin, is_typeddict

DEEPEST = 12
LARGEST_NUMBER = 10**15  # Within what a JavaScript Date can show.


class TooDeepError(ValueError):
    pass


def load_json(text: str) -> Any:
    """Deep nesting overflows the wasm stack, which nothing survives, so count it first."""
    if text.count("[") + text.count("{") > DEEPEST:
        brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', "", text)
        if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
            raise TooDeepError
    return json.loads(text)


def fits(value: object, shape: Any) -> bool:
    """Whether a JSON value is of this type: a TypedDict, list, dict, count, str or bool."""
    if shape is int:
        return type(value) is int and 0 <= value < LARGEST_NUMBER
    if shape is str:
        return type(value) is str and value.isascii()
    if is_typeddict(shape):
        fields = shape.__annotations__
        return (
            isinstance(value, dict)
            and value.keys() == fields.keys()
            and all(fits(value[name], field) for name, field in fields.items())
        )
    if get_origin(shape) is list:
        (item,) = get_args(shape)
        return isinstance(value, list) and all(fits(each, item) for each in value)
    if get_origin(shape) is dict:
        _, item = get_args(shape)
        return isinstance(value, dict) and all(fits(each, item) for each in value.values())
    return type(value) is shape
