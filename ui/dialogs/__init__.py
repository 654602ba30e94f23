"""The dialogs. They load later, through `ui/extras.py`."""
