"""The server's settings. Each can be set by an environment variable, such as PERCEPTARIUM_PORT."""

from pydantic import DirectoryPath, Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from perceptarium_app.addresses import shareable


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PERCEPTARIUM_", frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=1, le=65535)
    workers: int = Field(1, ge=1)
    threads: int = Field(4, ge=1)
    queue: int = Field(400, ge=0)
    seconds: float = Field(1.0, gt=0)
    lessons: DirectoryPath | None = None
    address: str | None = None

    @field_validator("address")
    @classmethod
    def check_address(cls, address: str | None) -> str | None:
        return shareable(address) if address else None
