from tests.cli.kit import opened, wildride

__all__ = ["opened", "wildride"]
