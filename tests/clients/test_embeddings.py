import json
import os

import numpy as np
import pytest

import shopgym
from shopgym.clients import embeddings
from shopgym.clients.embeddings import NoEmbeddings, embed


@pytest.fixture(scope="module")
def model():
    try:
        embed(["ready"])
    except NoEmbeddings as missing:
        (pytest.fail if os.environ.get("SHOPGYM_REQUIRE_BROWSER") else pytest.skip)(str(missing))


@pytest.mark.usefixtures("model")
def test_a_text_has_one_vector_whatever_is_beside_it():
    texts = ["My bike has a puncture.", "word " * 2000, "", "The bicycle's tire is flat.", *"abcdefgh"]
    vectors = embed(texts)
    assert vectors.shape == (12, 384) and np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert np.allclose(vectors[3], embed(texts[3:4])[0], atol=1e-5)
    assert np.argmax(vectors[1:] @ vectors[0]) == 2


@pytest.mark.usefixtures("model")
def test_it_finds_what_shares_no_word_with_the_query(m, tmp_path):
    found = {}
    for retrieval in ("lexical", "embeddings"):
        with shopgym.Episode(m.suite, "single", retrieval=retrieval) as episode:
            episode.reset()
            (result,) = json.loads(episode.step('mem_search(["broken cup"])').text)["results"]
            found[retrieval] = [turn["index"] for turn in result["turns"]]
            odd = episode.step({"name": "mem_search", "arguments": {"queries": ["\ud800", "\x00"]}})
            assert odd.error or "results" in odd.text
    assert found["lexical"] == [] and found["embeddings"][0] == 5 and len(found["embeddings"]) == 10
    run = shopgym.evaluate("oracle", m.suite, retrieval="embeddings", workers=2, output=tmp_path / "run")
    assert run.summary["passed"] == 2 and not shopgym.replay(run).differences


def test_a_missing_model_or_library_is_named_before_anything_is_written(m, tmp_path, monkeypatch):
    pytest.importorskip("onnxruntime")
    monkeypatch.setattr(embeddings, "_model", embeddings._model.__wrapped__)
    monkeypatch.setenv("SHOPGYM_EMBEDDINGS", str(tmp_path))
    with pytest.raises(shopgym.EvaluationError, match="SHOPGYM_EMBEDDINGS can name a folder"):
        shopgym.evaluate("oracle", m.suite, retrieval="embeddings", output=tmp_path / "run")
    assert not (tmp_path / "run").exists()
    monkeypatch.setattr(embeddings, "find_spec", lambda name: None)
    with shopgym.Episode(m.suite, "single", retrieval="embeddings") as episode:
        episode.reset()
        with pytest.raises(shopgym.EvaluationError, match=r"pip install \".\[embeddings\]"):
            episode.step('mem_search(["cup"])')
