"""How a mode is played: alone, as a race, or watched. `game/league/` adds two more styles."""
