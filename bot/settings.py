"""Settings, from the environment or `.env`."""

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return str(user_data_path("cardnight", appauthor=False) / "cardnight.db")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CARDNIGHT_", env_file=".env", extra="ignore")

    token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    database: str = Field(default_factory=_default_database)
    ai_pause: float = Field(1.0, ge=0, le=30)
    keep_days: int = Field(90, ge=0)
    shard_count: int | None = None
    shard_ids: list[int] | None = None


def load_settings() -> Settings:
    return Settings()  # type: ignore[call-arg]
