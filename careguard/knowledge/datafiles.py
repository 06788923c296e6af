"""Reading the YAML files in which clinical knowledge, wording and policies are kept."""

import json
from pathlib import Path
from typing import Any

from careguard.errors import SettingsError
from careguard.knowledge.cache import cached

_PACKAGE = Path(__file__).parent.parent


def read_yaml(path: Path) -> Any:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error}") from None
    if path.is_relative_to(_PACKAGE):
        # JSON loads some thirty times faster, which is most of a cold start.
        name = "-".join(path.relative_to(_PACKAGE).parts) + ".json"
        if twin := cached(name, source, lambda: _as_json(_parse(source, path))):
            return json.loads(twin)
    return _parse(source, path)


def _parse(source: bytes, path: Path) -> Any:
    import yaml

    try:
        return yaml.load(source, Loader=yaml.CSafeLoader)
    except yaml.YAMLError as error:
        raise SettingsError(f"Cannot read {path}: {error}") from None


def _as_json(value: Any) -> bytes:
    """Empty where JSON would change the value, as it does a date or a number used as a key."""
    text = json.dumps(value, default=str, skipkeys=True)
    return text.encode() if json.loads(text) == value else b""
