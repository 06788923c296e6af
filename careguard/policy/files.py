"""Finding and reading a policy."""

from careguard.errors import SettingsError
from careguard.policy.schema import Policy


def load_policy(name: str) -> Policy:
    if name != "patient":
        raise SettingsError(f"There is no policy '{name}'.")
    return Policy(name=name)
