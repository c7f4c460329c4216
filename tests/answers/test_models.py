"""Getting, storing and losing models and their vectors."""

import os
import subprocess
import sys
import threading

import numpy as np
import pytest
from tokenizers import Tokenizer

from rulespal.answers import Answerer
from rulespal.answers.health import findings
from rulespal.answers.reader import Reader
from rulespal.models.converted import converted, folder_of
from rulespal.models.defaults import EMBEDDER, MULTILINGUAL_EMBEDDER, RERANKER
from rulespal.models.encoders import Embedder, Reranker
from rulespal.models.hub import cached, fetch
from rulespal.models.model_set import ModelSet
from rulespal.models.t5.model import CONVERTER
from rulespal.models.t5.runtime import OnnxRuntime, TorchRuntime
from rulespal.models.t5.tokens import Tokens
from rulespal.reply import Status
from rulespal.search import index
from rulespal.search.index import IndexCache
from tests.answers.books import Vectors, book, document

SMALL_READER = "google/flan-t5-small"
COINS = "How many coins does each player take?"
TEXTS = [
    "Each player takes 7 coins and a ship.",
    "Chaque joueur prend sept pièces.",
    "Storms: a ship that ends its move in a storm loses one cargo. " * 40,
    "The youngest player begins.",
    "Coins are worth nothing at the end.",
]


def python(code, **environment):
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_before_the_models_load_keywords_answer_and_say_so(without_models, harbour):
    reply = without_models.answer(harbour, COINS)
    assert (reply.status, reply.citations[0].section) == (Status.UNSURE, "Set-up")
    assert "keywords" in reply.notices[0]
    assert without_models.state.loading


def test_models_that_cannot_be_had_are_named_and_keywords_go_on(tmp_path):
    code = f"""
from rulespal.answers import Answerer
from tests.answers.books import Vectors, book
answerer = Answerer(Vectors())
answerer.load()
answerer.prepare(book())
reply = answerer.answer(book(), {COINS!r})
print(answerer.state.loading, len(answerer.state.failed), reply.citations[0].section, *reply.notices)
print(answerer.state.failed[{EMBEDDER!r}])
"""
    printed = python(code, HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path), RULESPAL_CACHE=str(tmp_path))
    notice = "The language models could not be loaded, so these passages were found by keywords alone."
    assert printed.startswith(f"False 4 Set-up {notice}\nit could not be downloaded (")


def test_a_cached_model_needs_no_network(model_set):
    code = f"""
import sys
attempts = []
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and attempts.append(event))
from rulespal.models.encoders import Embedder
print(Embedder({EMBEDDER!r}).size, attempts)
"""
    assert python(code) == "384 []\n"


def test_the_spare_reader_is_announced(model_set, monkeypatch, harbour, tmp_path):
    monkeypatch.setenv("RULESPAL_READER", str(tmp_path))
    spare = ModelSet(Reader)
    spare.english = model_set.english
    answerer = Answerer(Vectors(), spare)
    answerer.load()
    reply = answerer.answer(harbour, COINS)
    assert reply.number == 7
    assert list(answerer.state.failed) == [str(tmp_path)]
    assert "flan-t5-base reads the rules instead" in reply.notices[-1]


def test_an_interrupted_or_damaged_conversion_recovers(monkeypatch, tmp_path):
    monkeypatch.setenv("RULESPAL_CACHE", str(tmp_path))
    folder = folder_of(SMALL_READER)
    draft = folder.with_name(f"{folder.name}.partial")
    draft.mkdir()
    (draft / "encoder.onnx").write_bytes(b"half")
    whole = (converted(SMALL_READER, CONVERTER) / "encoder.onnx").read_bytes()
    assert not draft.exists()
    (folder / "encoder.onnx").write_bytes(whole[:1000])
    Reader(SMALL_READER)
    assert (folder / "encoder.onnx").read_bytes() == whole


def test_the_int8_graphs_agree_with_pytorch():
    """The PyTorch runtime is the one that a GPU uses."""
    tokenizer = Tokenizer.from_file(str(fetch(SMALL_READER) / "tokenizer.json"))
    prompt = tokenizer.encode("Ships sail far. " * 40 + f"Each player takes 7 coins.\n\n{COINS}").ids
    runtimes = OnnxRuntime(converted(SMALL_READER, CONVERTER), 1), TorchRuntime(SMALL_READER, "cpu")
    for written in ([0], [0, *tokenizer.encode("Each player takes").ids[:-1]]):
        ours, theirs = (
            one.decode(one.encode(Tokens.prompt(prompt), {}), Tokens.answer(written), {}) for one in runtimes
        )
        for own, reference in zip(ours, theirs, strict=True):
            assert np.corrcoef(own.ravel(), reference.ravel())[0, 1] > 0.98


def test_int8_keeps_the_scores_of_float32(monkeypatch):
    embedder, reranker = Embedder(EMBEDDER), Reranker(RERANKER)
    monkeypatch.setattr("rulespal.models.int8.quantise", lambda network: None)
    exact = Embedder(EMBEDDER)
    one_by_one = np.concatenate([exact.passages([text]) for text in TEXTS * 3])
    cosines = (embedder.passages(TEXTS * 3) * one_by_one).sum(axis=1)
    assert 0.99 < cosines.min() < 0.99999
    assert reranker.scores(COINS, TEXTS) == pytest.approx(Reranker(RERANKER).scores(COINS, TEXTS), abs=0.3)


def test_a_conversion_for_another_int8_range_is_not_used(monkeypatch):
    folders = set()
    for levels in (63, 127):
        monkeypatch.setattr("rulespal.models.converted.weight_levels", lambda levels=levels: levels)
        folders.add(folder_of(SMALL_READER))
    assert len(folders) == 2


def test_stored_vectors_are_reused_and_never_mixed(model_set, harbour):
    vectors = Vectors()
    for _ in range(2):
        Answerer(vectors, model_set).prepare(harbour)
    Answerer(vectors, model_set).prepare(book(house_rules="No phones."))
    assert vectors.puts == 1
    IndexCache(vectors).of(harbour.documents[0]).embed(model_set.multilingual.embedder.load())
    assert [label.partition("#")[0] for _, label in vectors.blobs] == [EMBEDDER, MULTILINGUAL_EMBEDDER]


def test_damaged_vectors_are_made_again(model_set, harbour):
    vectors = Vectors()
    Answerer(vectors, model_set).prepare(harbour)
    whole = dict(vectors.blobs)
    vectors.blobs = {key: blob[:-3] for key, blob in whole.items()}
    assert Answerer(vectors, model_set).answer(harbour, COINS).number == 7
    assert vectors.blobs == whole


def test_a_long_book_is_embedded_while_the_player_gets_keywords(model_set, harbour, monkeypatch):
    monkeypatch.setattr(index, "_EMBEDDED_AT_ONCE", 1)
    answerer = Answerer(Vectors(), model_set)
    assert "still being indexed" in answerer.answer(harbour, COINS).notices[0]
    for thread in threading.enumerate():
        if thread.name == "embed":
            thread.join()
    assert answerer.answer(harbour, COINS).notices == []


def test_the_cache_of_indexes_is_bounded_and_keeps_what_is_used():
    cache, favourite = IndexCache(Vectors(), passages=50), document("Draw a card.")
    first = cache.of(favourite)
    for number in range(30):
        cache.of(document(f"Draw {number} cards."))
        assert cache.of(favourite) is first
    assert len(cache) < 5


@pytest.mark.parametrize(("setting", "embedder"), [("always", MULTILINGUAL_EMBEDDER), ("never", EMBEDDER)])
def test_a_setting_overrides_the_choice_by_language(monkeypatch, setting, embedder):
    monkeypatch.setenv("RULESPAL_MULTILINGUAL", setting)
    assert {ModelSet(Reader).search_models(all_english).embedder.name for all_english in (True, False)} == {embedder}


def test_the_doctor_tells_working_absent_and_damaged_models_apart(model_set, monkeypatch, tmp_path):
    (tmp_path / "model.safetensors").write_bytes(b"half")
    monkeypatch.setenv("RULESPAL_RERANKER", str(tmp_path))
    for absent in ("MULTILINGUAL_EMBEDDER", "MULTILINGUAL_RERANKER"):
        monkeypatch.setenv(f"RULESPAL_{absent}", "nobody/nothing")
    embedder, reranker, absent, _, reader = findings()
    assert (embedder, reader[0]) == ((True, f"The model {EMBEDDER} works."), True)
    assert not reranker[0]
    assert reranker[1].endswith("Put a whole copy of it in that folder.")  # never "delete": it is the only copy
    assert absent == (True, "The model nobody/nothing will be downloaded when first needed.")
    assert cached("nobody/nothing") is None
