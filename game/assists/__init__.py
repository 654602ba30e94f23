"""What the assists work out, with no browser: turns, scanning and cues."""
