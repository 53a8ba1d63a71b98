"""The shape of the rule data in `rules.toml`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WatchRules:
    pass
