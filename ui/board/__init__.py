"""Draws the engine's events on the CSS grid."""
