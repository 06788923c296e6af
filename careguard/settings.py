"""What an operator can set. No setting turns a check off."""

import difflib
import os
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import platformdirs
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PositiveFloat,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

from careguard.base import Record, explain
from careguard.errors import SettingsError

PREFIX = "CAREGUARD_"
PROFILES: dict[str, dict[str, str]] = {
    "default": {},
    "paper": {
        "model": "openai:gpt-4o-mini",
        "triage_model": "ollama:phi3.5",
        "judge": "ollama:llama3.1:8b",
        "judge_on": "always",
    },
}


def _model_name(value: str) -> str:
    provider, _, name = value.partition(":")
    if value != "none" and (provider not in {"openai", "ollama"} or not name.strip()):
        raise ValueError(f"'{value}' is not a model; write openai:NAME, ollama:NAME or none")
    return value


def _split(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _named_secrets(value: object) -> object:
    if not isinstance(value, str):
        return value
    pairs = [part.partition(":") for part in value.split(",") if part.strip()]
    named = {name.strip(): secret.strip() for name, _, secret in pairs}
    if len(named) != len(pairs) or not all(map(all, named.items())):
        raise ValueError("write NAME:SECRET for each reviewer, with commas between them and no name twice")
    return named


ModelName = Annotated[str, AfterValidator(_model_name)]
CommaSeparated = BeforeValidator(_split)


class Settings(Record):
    home: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: platformdirs.user_data_path("careguard", appauthor=False)
    )
    profile: Literal["default", "paper"] = "default"
    policy: str = "patient"
    region: str = "international"
    review: bool = False

    model: ModelName = "none"
    judge: ModelName | None = None
    """The generator, when not set."""
    triage_model: ModelName = "none"
    judge_on: Literal["risk", "always"] = "risk"
    judge_languages: Annotated[tuple[str, ...], CommaSeparated] = ()
    structured_output: bool = True
    temperature: float | None = Field(default=None, ge=0, le=2)
    max_tokens: int | None = Field(default=None, gt=0)
    context_tokens: int = Field(default=8192, ge=2048)

    timeout: float = Field(default=60, gt=0, allow_inf_nan=False)
    deadline: float = Field(default=120, gt=0, allow_inf_nan=False)
    max_turns: int = Field(default=128, gt=0)

    store: str | None = Field(default=None, repr=False)
    encryption_key: SecretStr | None = None
    audit_key: SecretStr | None = None
    retention_days: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    tracing: bool = False

    api_keys: Annotated[tuple[SecretStr, ...], CommaSeparated] = ()
    public_page: bool = False
    """With keys, whether a browser may use the patient page without a token."""
    rate_limit: int = Field(default=6000, gt=0)
    """Turns and checks a minute, for each key."""
    patient_rate_limit: int = Field(default=30, gt=0)
    max_body_bytes: int = Field(default=16 * 2**20, ge=1024)
    max_batch: int = Field(default=100, gt=0)
    reviewers: Annotated[dict[str, SecretStr], BeforeValidator(_named_secrets)] = {}  # noqa: RUF012
    blind_review: bool = False
    review_minutes: Annotated[tuple[PositiveFloat, PositiveFloat, PositiveFloat], CommaSeparated] = (
        15,
        120,
        1440,
    )
    """How long an emergency, an urgent case and any other case may wait."""
    webhook_url: SecretStr | None = None
    webhook_secret: SecretStr | None = None

    @model_validator(mode="before")
    @classmethod
    def _reviewers_turn_review_on(cls, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"review": True} if values.get("reviewers") else values

    @field_validator("region")
    @classmethod
    def _known_region(cls, value: str) -> str:
        from careguard.prompts.emergency import REGIONS

        wanted = "gb" if value.lower() == "uk" else value.lower()
        for region in REGIONS:
            if region.lower() == wanted:
                return region
        raise ValueError(f"'{value}' is not one of {', '.join(REGIONS)}")

    @classmethod
    def load(cls, config: Path | str | None = None, **given: Any) -> Self:
        """Settings from, strongest first: arguments, `CAREGUARD_*` variables, the TOML file, the profile."""
        values = _from_environment(set(cls.model_fields)) | {k: v for k, v in given.items() if v is not None}
        path = config or os.environ.get(f"{PREFIX}CONFIG")
        if not path:
            beside = (
                cls._validated({"home": values["home"]} if "home" in values else {}).home / "careguard.toml"
            )
            path = beside if beside.is_file() else None
        if path:
            values = _from_file(Path(path)) | values
        return cls._validated(PROFILES.get(str(values.get("profile")), {}) | values)

    def changed(self, **given: Any) -> Self:
        """A copy with other values, validated."""
        profile = PROFILES.get(str(given.get("profile")), {})
        return self._validated(dict(self) | profile | {k: v for k, v in given.items() if v is not None})

    @classmethod
    def _validated(cls, values: dict[str, Any]) -> Self:
        for name in sorted(values.keys() - cls.model_fields.keys()):
            near = difflib.get_close_matches(name, cls.model_fields, 1)
            raise SettingsError(
                f"There is no setting '{name}'." + (f" Did you mean '{near[0]}'?" if near else "")
            )
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise SettingsError(f"Wrong setting. {explain(error)}") from None


def _from_environment(names: set[str]) -> dict[str, Any]:
    values = {}
    for variable, value in os.environ.items():
        if not variable.startswith(PREFIX) or not value:
            continue
        name = variable.removeprefix(PREFIX).lower()
        if name in names:
            values[name] = value
        # Kubernetes and others set variables with this prefix, so only a near miss is taken for a typo.
        elif near := difflib.get_close_matches(name, names, 1, cutoff=0.8):
            raise SettingsError(f"There is no setting {variable}. Did you mean {PREFIX}{near[0].upper()}?")
    return values


def _from_file(path: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise SettingsError(f"Cannot read the settings in {path}: {error}") from None
    return {name.replace("-", "_").lower(): value for name, value in values.items()}
