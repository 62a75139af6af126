"""What the engine refuses."""

from shopgym.specs.errors import ShopgymError


class StoreError(ShopgymError):
    """A store that cannot be found, opened or written."""


class SnapshotError(ShopgymError):
    """A snapshot that is damaged, or from another store or a newer release."""


class Refusal(ShopgymError):
    """The shop's no to an action. Nothing has changed but the event log."""

    def __init__(self, code: str, message: str, remedy: str, fields: dict[str, str] | None = None) -> None:
        super().__init__(code, message, remedy, fields)
        self.code = code
        self.message = message
        self.remedy = remedy
        self.fields = fields or {}

    def __str__(self) -> str:
        return f"{self.message} {self.remedy}"
