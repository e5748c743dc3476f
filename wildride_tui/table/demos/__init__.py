"""Demos and the sandbox, played on the real rules. No widgets."""
