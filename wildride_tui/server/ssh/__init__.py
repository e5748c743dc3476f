"""SSH: logging in, and carrying bytes between a guest's terminal and their visit."""

import warnings

# asyncssh names ciphers that `cryptography` is retiring. The host can do nothing about that.
warnings.filterwarnings("ignore", message=".*(deprecated|moved)", module=r"asyncssh\.")
