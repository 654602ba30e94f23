"""Computer players. Each is imported only when it is picked."""
