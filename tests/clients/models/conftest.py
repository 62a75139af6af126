import pytest

from shopgym.clients.models import Model


@pytest.fixture
def hello():
    return [{"role": "user", "content": "Hello"}]


@pytest.fixture
def scripted(scripted_model):
    """A model with these settings, and the server that gives it these replies."""

    def make(*replies, then=None, name="openai/scripted", **settings):
        server = scripted_model(*replies, then=then)
        return Model(name, api_base=server.url, **settings), server

    return make
