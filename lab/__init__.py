"""The bot lab. Only `main.py` and `page/` need a browser. See docs/lab.md."""
