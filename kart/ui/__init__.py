"""Everything with a window or a picture: the only importer of pygame."""
