"""The defaults of the settings. They stand apart so that `--help` can show them without loading the models."""

from typing import Final

VARY_SEED: Final = 0
SCREENSHOTS: Final = "plain"
VIEWPORT: Final = (1280, 800)
HINT: Final = "none"
RETRIEVAL: Final = "lexical"

REPEATS: Final = 1
WORKERS: Final = 1
TIME_LIMIT: Final = 1800
SEED: Final = 0

TOOL_CALLS: Final = "auto"
CONTEXT: Final = 60_000
TIMEOUT: Final = 600

DELAY: Final = 1.0
