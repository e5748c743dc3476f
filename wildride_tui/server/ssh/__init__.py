"""The SSH server: an app for each connection, all in one process, round tables that they share."""

import warnings

# asyncssh names ciphers that `cryptography` is retiring. The host can do nothing about that.
warnings.filterwarnings("ignore", message=".*(deprecated|moved)", module=r"asyncssh\.")
