"""A run as a value: making one, following one, judging one, and writing it as text."""
