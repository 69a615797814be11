"""What a subcommand has to say, for programs and for people."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Report:
    data: Mapping[str, object]
    text: str
