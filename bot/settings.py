"""Settings, from the environment or `.env`."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.store.database import StoreError
from bot.store.location import check_location, is_postgres
from bot.tools import env_file
from bot.tools.service_links import is_service_link

ENV_FILE = Path(".env")
TOKEN = "DISCORD_TOKEN"
PREFIX = "CARDNIGHT_"
HOW_TO_SAVE = "save the file as UTF-8 (in Notepad: File, Save as, Encoding)."


class SettingsError(Exception):
    """A setting is wrong. The message says which, and never repeats a secret."""


def _default_database() -> str:
    return str(user_data_path("cardnight", appauthor=False) / "cardnight.db")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, populate_by_name=True, hide_input_in_errors=True
    )

    token: SecretStr | None = Field(default=None, validation_alias=TOKEN)
    database: str = Field(default_factory=_default_database, repr=False)
    ai_pause: float = Field(default=1.0, ge=0, le=30)
    keep_days: int = Field(default=90, ge=0)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    shard_count: int | None = Field(default=None, ge=1, le=9999)
    shard_ids: Annotated[list[int] | None, NoDecode] = Field(default=None, min_length=1)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        assert isinstance(env_settings, EnvSettingsSource)
        env_settings.env_vars = {
            name: value
            for name, value in env_settings.env_vars.items()
            if not is_service_link(name, value or "")
        }
        return init_settings, env_settings, dotenv_settings, file_secret_settings

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, values: dict[str, object]) -> dict[str, object]:
        return {name: value for name, value in values.items() if env_file.unquote(str(value))}

    @field_validator("token", mode="before")
    @classmethod
    def _clean_token(cls, token: object) -> object:
        return (clean_token(token) or None) if isinstance(token, str) else token

    @field_validator("database")
    @classmethod
    def _check_database(cls, location: str) -> str:
        try:
            check_location(location)
        except StoreError as error:
            raise ValueError(str(error)) from None
        return location

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: object) -> object:
        return level.lower() if isinstance(level, str) else level

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_shard_ids(cls, ids: object) -> object:
        return _shard_list(ids) if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if self.shard_ids is None:
            return self
        if self.shard_count is None:
            raise ValueError(f"{PREFIX}SHARD_IDS needs {PREFIX}SHARD_COUNT, the total of shards.")
        if max(self.shard_ids) >= self.shard_count:
            raise ValueError(
                f"{PREFIX}SHARD_IDS names shard {max(self.shard_ids)}, but with "
                f"{PREFIX}SHARD_COUNT={self.shard_count} the last is {self.shard_count - 1}."
            )
        if len(self.shard_ids) < self.shard_count and not is_postgres(self.database):
            raise ValueError(
                f"{PREFIX}SHARD_IDS leaves shards to other processes, which cannot share an "
                f"SQLite file. Set {PREFIX}DATABASE to a postgresql:// URL."
            )
        return self


# Each setting's name as a host writes it, and its field.
FIELDS = {
    TOKEN if field == "token" else PREFIX + field.upper(): field for field in Settings.model_fields
}


def load_settings() -> Settings:
    """The environment wins over `.env` in the current folder. An empty value counts as unset."""
    values = _from_file() | _from_environment()
    try:
        return Settings.model_validate({FIELDS[name]: value for name, value in values.items()})
    except ValidationError as error:
        raise SettingsError(_explain(error)) from None


def clean_token(text: str) -> str:
    """A token without what gets pasted along with it."""
    return re.sub(r"(?i)^bot\s+", "", env_file.unquote(text))


def _from_file() -> dict[str, str]:
    try:
        lines = env_file.read_lines(ENV_FILE)
    except OSError as error:
        raise SettingsError(f"Cannot read {ENV_FILE.absolute()}: {error.strerror}.") from None
    values = {}
    for number, line in enumerate(lines, start=1):
        place = f"line {number} of {ENV_FILE}"
        name, value = env_file.assignment(line) or ("", "")
        if not name:
            _check_is_not_ours(line, place)
        elif _is_ours(name, place) and value:
            if not env_file.is_decoded(value):
                raise _undecoded(f"{name} on {place}")
            if value[0] in "\"'":
                raise SettingsError(f"The quotes around {name} on {place} do not match.")
            values[name] = value
    return values


def _check_is_not_ours(line: str, place: str) -> None:
    """A line that sets nothing may be another program's, but no setting is skipped in silence."""
    ours = rf"(?i)[^#]*({PREFIX}|{TOKEN})"
    if re.match(ours, line) and env_file.is_decoded(line):
        raise SettingsError(f"Cannot read {place}. Write it as NAME=value.")
    # Windows's >> can add a line in another encoding than the file's, where only its bytes show.
    if re.match(ours.encode(), line.encode("utf-16-le").replace(b"\0", b"")):
        raise _undecoded(place)


def _undecoded(what: str) -> SettingsError:
    return SettingsError(
        f"Cannot read {what}: it is not UTF-8 text. "
        f"Type the line again if it looks wrong in an editor, and {HOW_TO_SAVE}"
    )


def _from_environment() -> dict[str, str]:
    # Docker's --env-file and Windows's `set` leave the quotes in the value.
    values = {name.upper(): env_file.unquote(value) for name, value in os.environ.items()}
    ours = {
        name: value
        for name, value in values.items()
        if _resembles_a_setting(name) and not is_service_link(name, value)
        if _is_ours(name, "the environment") and value
    }
    for name, value in ours.items():
        if not env_file.is_decoded(value):
            raise _undecoded(f"{name} in the environment")
    return ours


def _resembles_a_setting(name: str) -> bool:
    """The environment is shared: CARDNIGHT_VERSION may well be a deployment script's."""
    endings = [known.partition("_")[2] for known in FIELDS]
    words = {"DB", "POSTGRES", "SQLITE"}.union(*(ending.split("_") for ending in endings))
    return bool(get_close_matches(name[len(PREFIX) :], endings, 1, 0.7)) or any(
        get_close_matches(word, words, 1, 0.75) for word in name.split("_")
    )


def _is_ours(name: str, place: str) -> bool:
    """Whether a name is a setting. One that was plainly meant to be is an error."""
    if name in FIELDS:
        return True
    if not name.startswith(PREFIX) and not get_close_matches(name[: len(PREFIX)], [PREFIX], 1, 0.8):
        return False
    endings = {known.partition("_")[2]: known for known in FIELDS}
    [nearest] = get_close_matches(name[len(PREFIX) :], endings, 1, 0)
    raise SettingsError(f"{name} ({place}) is not a setting. Did you mean {endings[nearest]}?")


def _shard_list(text: str) -> list[int]:
    ids: set[int] = set()
    for part in re.split(r"\s*,\s*|(?<=\d)\s+(?=\d)", text.strip("[], ")):
        found = re.fullmatch(r"(\d{1,4})(?:\s*-\s*(\d{1,4}))?", part)
        shards = range(int(found[1]), int(found[2] or found[1]) + 1) if found else None
        if not shards:
            raise ValueError("Write shard numbers or ranges, such as 0,1 or 0-3.")
        ids.update(shards)
    return sorted(ids)


def _explain(error: ValidationError) -> str:
    problem = error.errors()[0]
    advice = problem["msg"].removeprefix("Value error, ").replace("Input should", "It should")
    advice = advice.partition(", unable to parse")[0].rstrip(".") + "."
    if not problem["loc"]:
        return advice
    name = PREFIX + str(problem["loc"][0]).upper()
    # A long value may be a token on the wrong line, and a database's URL holds its password.
    value = str(problem["input"])
    is_safe = len(value) <= 20 and problem["loc"][0] != "database"
    return f"{name} cannot be {repr(value) if is_safe else 'used'}. {advice}"
