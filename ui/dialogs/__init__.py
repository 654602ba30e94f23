"""The dialogs. They load later, through `ui/later.py`."""
