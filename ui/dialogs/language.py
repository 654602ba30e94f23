"""The choice of language. The page reloads in it, which a paused run survives."""

import json
import re

from game.session.session import Session
from ui.browser.dom import by_id, listen, make
from ui.browser.page import DomEvent, window


class LanguageChoice:
    def __init__(self, session: Session) -> None:
        self._store = session.store
        self._preferences = session.preferences
        field, page = by_id("language"), window.snakeLanguage
        field.append(*(make("option", name, value=code) for code, name in json.loads(page.names)))
        field.value = page.code if page.asked else session.preferences.values.language
        listen(field, "change", self._change)

    def _change(self, event: DomEvent) -> None:
        code, had_unsaved = event.target.value, not self._store.is_all_saved
        self._preferences.change(language=code)
        if had_unsaved:  # A reload would lose it. The player has been told, and offered Export.
            return
        parts = re.findall("[^?&]+", window.location.search)
        parts = [part for part in parts if not part.lower().startswith("lang=")]
        if code and not self._store.is_all_saved:
            parts.append(f"lang={code}")
        query = "?" + "&".join(parts) if parts else ""
        window.history.replaceState("", "", window.location.pathname + query + window.location.hash)
        window.location.reload()
