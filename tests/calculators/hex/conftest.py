import pytest

from tallgrass.rules.loading import load_rulebook


@pytest.fixture
def housed(tmp_path):
    """The rule data as the given house rules change it."""

    def load(toml):
        (path := tmp_path / "house.toml").write_text(toml, "utf-8")
        return load_rulebook(path)

    return load
