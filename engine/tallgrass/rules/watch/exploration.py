"""Trainer Exp for what travel turns up."""

from tallgrass.rules.watch.data import WatchRules


def exploration_exp(rules: WatchRules, finds: int, forced: int = 0) -> int:
    """The extra Exp for a session's finds, of which `forced` came from forced encounters."""
    return (finds - forced) * rules.exploration.exp
