from tests.cli.kit import wildride

__all__ = ["wildride"]
