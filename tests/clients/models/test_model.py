from pydantic import BaseModel

from shopgym.clients.models import Model

HELLO = [{"role": "user", "content": "Hello"}]


class Pick(BaseModel):
    handle: str


def test_chat_and_structured(scripted_model, tmp_path):
    server = scripted_model(scripted_model.status(429), "Hi", {"handle": "tee"})
    model = Model("openai/scripted", api_base=server.url, cache=tmp_path)
    assert model.chat(HELLO, seed=1).text == "Hi"
    assert model.chat(HELLO, seed=1).cached
    assert model.structured(HELLO, Pick) == Pick(handle="tee")
    assert len(server.requests) == 3
