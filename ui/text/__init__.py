"""Every sentence that Python shows. It needs no browser."""
