"""The dialogs, which ui/deferred_parts.py imports on first use."""
