from base64 import b64encode

import pytest

from shopgym.clients.models import BadReply, ImageModel, Meter, Model, ModelError, OverBudget, Unavailable


@pytest.fixture
def sent(scripted_model):
    return lambda *data, **more: scripted_model.status(200, body={"created": 1, "data": list(data), **more})


PICTURE = {"b64_json": b64encode(b"pixels").decode()}


def test_a_picture_is_retried_and_then_cached_by_prompt_and_seed(scripted_model, sent, tmp_path):
    server = scripted_model(scripted_model.status(503), then=sent(PICTURE))
    model = ImageModel("openai/painter", api_base=server.url, cache=tmp_path)
    assert [model.draw("a mug"), model.draw("a mug"), model.draw("a mug", seed=1)] == [b"pixels"] * 3
    assert (model.usage.failed_calls, model.usage.calls, model.usage.cached_calls) == (1, 2, 1)
    assert len(server.requests) == 3
    assert server.requests[0] == {"model": "painter", "prompt": "a mug", "size": "1024x1024"} | {
        "response_format": "b64_json"
    }


@pytest.mark.parametrize("variable", ["OPENAI_API_BASE", "OPENAI_BASE_URL"])
def test_a_picture_goes_to_the_address_in_the_provider_s_variable(scripted_model, sent, monkeypatch, variable):
    server = scripted_model(sent(PICTURE))
    monkeypatch.setenv(variable, server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "for-the-proxy")
    monkeypatch.setenv("https_proxy", server.url)  # so that a request for the provider would stay on this machine
    assert ImageModel("openai/painter", retries=0).draw("a mug") == b"pixels"
    assert server.headers[0]["Authorization"] == "Bearer for-the-proxy"


def test_text_and_pictures_share_a_cap(scripted_model, sent, hello):
    server, meter = scripted_model("Hi", then=sent(PICTURE)), Meter(0.15)
    Model("openai/scripted", api_base=server.url, max_cost=meter, input_price=1000, output_price=0).chat(hello)
    painter = ImageModel("openai/painter", api_base=server.url, max_cost=meter, price=0.05)
    painter.draw("a mug")
    with pytest.raises(OverBudget, match=r"\$0.15 is spent"):
        painter.draw("a jug")
    assert len(server.requests) == 2


def test_a_cap_needs_a_price_which_may_be_listed(scripted_model, sent):
    details = {"text_tokens": 10, "image_tokens": 0}
    usage = {"input_tokens": 10, "output_tokens": 1000, "total_tokens": 1010, "input_tokens_details": details}
    server = scripted_model(sent(PICTURE, usage=usage))
    with pytest.raises(ModelError, match="--picture-price"):
        ImageModel("openai/painter", api_base=server.url, max_cost=1).draw("a mug")
    listed = ImageModel("openai/gpt-image-1", api_base=server.url, max_cost=1)
    listed.draw("a mug")
    assert 0.01 < listed.usage.cost < 0.5
    assert "response_format" not in server.requests[0]  # this model would refuse it


def test_a_link_is_not_followed_and_an_empty_reply_is_bad(scripted_model, sent):
    server = scripted_model(lambda request: sent({"url": f"{server.url}/picture"}), sent(), sent({"b64_json": "é"}))
    model = ImageModel("openai/painter", api_base=server.url)
    with pytest.raises(Unavailable, match="sends a link"):
        model.draw("a mug")
    for _ in range(2):
        with pytest.raises(BadReply, match="no picture"):
            model.draw("a mug")
