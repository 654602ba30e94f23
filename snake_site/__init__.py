"""Builds the site and serves it: the `snake` command."""

Site = dict[str, bytes]  # Each file of the site, by its path.


class SiteError(Exception):
    """Something that the person at the terminal can put right. The message says how."""
