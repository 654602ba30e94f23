"""A board as a value: its picture, its link form, its text, and the editor's draft of it."""
