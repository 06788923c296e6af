"""Reading the YAML files in which clinical knowledge, wording and policies are kept."""

from pathlib import Path
from typing import Any

import yaml

from careguard.errors import SettingsError


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
    except (OSError, yaml.YAMLError) as error:
        raise SettingsError(f"Cannot read {path}: {error}") from None
