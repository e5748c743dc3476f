from tests.cli.kit import opened, tables, wildride

__all__ = ["opened", "tables", "wildride"]
