import os

import pytest
from hypothesis import settings
from scripted_server import ScriptedServer

import reviewkit as rk
from benchmarks.sets import REVIEWS
from reviewkit.agents import OWN
from reviewkit.flow.public import registry
from reviewkit.llm import settings as model_settings

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test has its own folder and cache, no model, and only the built-in agents."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("REVIEWKIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("REVIEWKIT_CACHE", str(tmp_path / ".cache"))
    agents = dict(registry.AGENTS)
    yield
    model_settings._chosen.clear()
    OWN.clear()
    registry.AGENTS.clear()
    registry.AGENTS.update(agents)


@pytest.fixture(scope="session")
def english():
    return rk.load("sample-en")


@pytest.fixture(scope="session")
def chinese():
    return rk.load("sample-zh")


@pytest.fixture(params=["english", "chinese"])
def sample(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def real():
    if not REVIEWS.is_dir():
        pytest.skip(f"the real reviews are not at {REVIEWS}")
    return REVIEWS


@pytest.fixture(scope="session")
def ice_cream(real):
    return rk.load(real / "eval" / "en_ice_cream.csv.gz")


@pytest.fixture(scope="session")
def aircon(real):
    return rk.load(real / "eval" / "zh_aircon.csv.gz")


@pytest.fixture
def server():
    """A scripted model on loopback, already chosen."""
    with ScriptedServer() as scripted:
        rk.use_model("scripted", base_url=scripted.address, api_key=scripted.key, timeout=5)
        yield scripted
