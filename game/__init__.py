"""Plain Python above the rules. Nothing here touches a browser."""
