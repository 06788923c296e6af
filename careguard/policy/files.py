"""Finding and reading a policy."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from careguard.base import explain
from careguard.errors import SettingsError
from careguard.knowledge.datafiles import read_yaml
from careguard.policy.schema import Policy

SHIPPED = ("patient", "clinician", "public-service")


def load_policy(name: str) -> Policy:
    """A shipped policy by its name, or an operator's by its path."""
    try:
        return Policy.model_validate(_fields(name))
    except ValidationError as error:
        raise SettingsError(f"The policy {name} is wrong. {explain(error)}") from None


def _fields(name: str) -> dict[str, Any]:
    path = Path(__file__).with_name(f"{name}.yaml") if name in SHIPPED else Path(name).expanduser()
    if not path.is_file():
        raise SettingsError(
            f"There is no policy '{name}'. Choose {', '.join(SHIPPED)}, or give a YAML file's path."
        )
    fields = read_yaml(path)
    if not isinstance(fields, dict):
        raise SettingsError(f"The policy {name} must be a YAML mapping, such as `extends: patient`.")
    fields.setdefault("name", path.stem)
    if (base := fields.pop("extends", None)) is None:
        return fields
    if base not in SHIPPED:
        raise SettingsError(f"The policy {name} extends '{base}', which is not one of {', '.join(SHIPPED)}.")
    return _merged(_fields(base), fields)


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merged(base[key], value)
        if isinstance(value, dict) and isinstance(base.get(key), dict)
        else value
        for key, value in changes.items()
    }
