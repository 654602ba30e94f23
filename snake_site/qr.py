"""Draws QR codes. The wheel carries segno itself under this name, so it needs no network."""

from segno import make

__all__ = ["make"]
