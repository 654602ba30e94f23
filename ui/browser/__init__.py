"""The browser's services: the page, storage, the address, frames and sound."""
