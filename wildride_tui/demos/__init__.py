"""The rules demos and the sandbox, played on the real rules."""
