"""The game itself. Standard library only: no I/O, no clock, no global random generator.

Comments cite rules by their numbers in docs/rules.md.
"""
