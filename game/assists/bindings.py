"""A player's own keys. Each is stored under its action, as its code, a space and its label."""

from game.controls import USUAL_KEYS, usual_action

# These get round the page and out of things, or only change another key.
RESERVED = ("Escape", "Tab", "Shift", "Control", "Alt", "Meta", "OS", "CapsLock")
LONGEST_LABEL = 20


def can_bind(code: str) -> bool:
    return bool(code) and not code.startswith(RESERVED)


class Bindings:
    def __init__(self, stored: dict[str, str]) -> None:
        """Keys that clash, as a backup might have them, give way to the usual ones."""
        self.own = {action: key for action, key in stored.items() if action in USUAL_KEYS}
        codes = {self.code(action) for action in USUAL_KEYS}
        if len(codes) < len(USUAL_KEYS) or not all(map(can_bind, codes)):
            self.own = {}
        self._by_code = {self.code(action): action for action in self.own}

    def code(self, action: str) -> str:
        return self._key(action).partition(" ")[0]

    def label(self, action: str) -> str:
        """What is written on the key, or else its code."""
        code, _, label = self._key(action).partition(" ")
        return (label or code.removeprefix("Key"))[:LONGEST_LABEL]

    def action_of(self, code: str, key: str) -> str:
        if code in self._by_code:
            return self._by_code[code]
        action = usual_action(code, key)
        return "" if action in self.own and code != "Escape" else action

    def bound(self, action: str, code: str, key: str) -> tuple[dict[str, str], str]:
        """What to store, and the action that had this key, if one did. The two swap keys."""
        label = key.upper() if len(key) == 1 and not code.startswith("Numpad") else ""
        own = self.own | {action: f"{code} {label}".strip()}
        holders = (each for each in USUAL_KEYS if self.code(each) == code)
        other = next(holders, "") or self.action_of(code, key)
        if other in ("", action):
            return own, ""
        return own | {other: self._key(action)}, other

    def _key(self, action: str) -> str:
        return self.own.get(action, USUAL_KEYS[action])
