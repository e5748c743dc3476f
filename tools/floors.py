"""Print each dependency pinned to the lowest version that pyproject.toml allows, for pip.

python -m tools.floors
"""

import re
import tomllib
from pathlib import Path


def floors():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    for dependency in project["project"]["dependencies"]:
        floor = re.match(r"([\w-]+)>=([\d.]+)", dependency)
        assert floor, f"{dependency} has no floor."
        yield f"{floor[1]}=={floor[2]}"


if __name__ == "__main__":
    print(*floors(), sep="\n")
