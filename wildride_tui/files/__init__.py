"""Everything on disk: pydantic models of each format, and the way from them to rules objects."""
