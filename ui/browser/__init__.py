"""Thin, typed doors to the browser's services. None of them knows the game."""
