"""The Textual app. A page holds state and takes keys; what it shows is drawn by `art`."""
