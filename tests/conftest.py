import pytest
from hypothesis import settings

from support.cli import REPOSITORY, gspc

settings.register_profile("gspc", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("gspc")


@pytest.fixture(scope="session")
def game_build(tmp_path_factory):
    """The output of `gspc build games/hex-trails`, which tests must not change."""
    out = tmp_path_factory.mktemp("hex-trails")
    gspc("build", REPOSITORY / "games" / "hex-trails", "--out", out)
    return out
