"""What goes into the packaged program."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def assets() -> list[tuple[str, str]]:
    """The files that the wheel holds besides code, each with the folder that it goes to."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        (str(ROOT / source), target if (ROOT / source).is_dir() else str(Path(target).parent))
        for source, target in included.items()
    ]
