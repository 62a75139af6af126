"""`shopgym.stream`."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

import shopgym
from shopgym.taskgen import stream as streams
from shopgym.taskgen.checks.items import items_in
from shopgym.taskgen.skill import Skill
from shopgym.taskgen.skills import filters, returns

QUICK = {"skills": ["exact"], "level": 1}
# A store has five of these, so two streams that did not keep apart would soon meet.
FEW = Skill("terms", returns.ERRANDS[:5], (1, 2, 3))


def ids(stream, count):
    return [task.id for task in islice(stream, count)]


def play(stream, *, passes):
    task = next(stream)
    with shopgym.Episode(stream, task) as episode:
        episode.reset()
        for action in task.solution if passes else ["finish()"]:
            episode.step(action)
        assert episode.grade().passed == passes


def test_the_seed_decides_the_tasks():
    first, again, other = (ids(shopgym.stream("cookware", seed, **QUICK), 5) for seed in (0, 0, 1))
    assert first == again != other


def test_its_tasks_pass_the_audit_and_can_be_saved(tmp_path):
    stream = shopgym.stream(["apparel", "grocery"], level=(2, 3), new_stores=6, conversations=4)
    stream.take(16).save(tmp_path / "suite")
    suite = shopgym.load_suite(tmp_path / "suite")
    assert {task.level for task in suite.tasks} == {2, 3}
    assert len(suite.stores) > 2
    assert shopgym.audit(suite).faults == {}


def test_a_training_stream_gives_no_task_that_a_suite_tests():
    settings = {"skills": [FEW], "test_share": 0.6}
    tested = {task.id for task in shopgym.make_suite("cookware", per_skill=50, **settings).only(split="test").tasks}
    trained = shopgym.stream("cookware", **settings).take(5).tasks
    assert tested
    assert tested.isdisjoint(task.id for task in trained)
    assert {task.split for task in trained} == {"train"}
    assert next(shopgym.stream("cookware", split="test", **settings)).id in tested


def test_a_store_that_runs_dry_gives_way_to_a_new_one_and_nothing_repeats():
    stream = shopgym.stream("cookware", skills=[FEW])
    tasks = list(islice(stream, 10))
    assert len({task.id.partition("/")[2] for task in tasks}) == 10
    assert len({stream.stores[task.store].fingerprint for task in tasks}) > 1


def test_an_imported_store_gets_new_themes_and_says_when_it_has_run_dry(tmp_path):
    (tmp_path / "catalog.csv").write_text("Title,Price\nPlain Mug,8.00\nIron Pan,20.00\n")
    (tmp_path / "shop.yaml").write_text("catalog: {source: catalog.csv}\ntheme: hearth")
    stream, tasks = shopgym.stream(tmp_path / "shop.yaml", skills=[FEW], new_stores=1, test_share=0), []
    with pytest.raises(shopgym.SuiteError, match="run dry"):
        tasks += islice(stream, 6)
    stores = [stream.stores[task.store] for task in tasks]
    assert len({store.fingerprint for store in stores}) == 1
    assert any(store.theme != stores[0].theme for store in stores)


def test_shards_have_no_task_in_common():
    whole = shopgym.stream("cookware", skills=[FEW], level=1)
    given = [next(whole).id]
    shards = [whole.shard(0, 2), *(whole.shard(1, 2).shard(index, 2) for index in range(2))]
    given += [task_id for shard in shards for task_id in ids(shard, 3)]
    assert len({task_id.partition("/")[2] for task_id in given}) == 10


def test_an_unpickled_stream_goes_on_without_repeats():
    stream = shopgym.stream("cookware", skills=[FEW])
    stream.level = 2
    before, resumed = ids(stream, 3), pickle.loads(pickle.dumps(stream))
    assert resumed.level == 2
    assert set(before).isdisjoint(ids(resumed, 3))


def test_threads_can_share_it():
    stream = shopgym.stream("cookware", **QUICK)
    with ThreadPoolExecutor(4) as pool:
        assert len({task.id for task in pool.map(lambda _: next(stream), range(20))}) == 20


def test_the_level_can_be_moved_between_tasks():
    stream = shopgym.stream("cookware", **QUICK)
    stream.level = 3
    assert next(stream).level == 3
    with pytest.raises(shopgym.SuiteError, match="No skill has tasks at that level"):
        stream.level = 5
    assert stream.level == 3


def test_the_level_follows_the_pass_rate_within_its_bounds(monkeypatch):
    monkeypatch.setattr(streams, "_WINDOW", 4)
    stream, levels = shopgym.stream("cookware", skills=["exact"], level=(1, 2), pass_rate=0.5), []
    for results in ([True, False] * 2, [True] * 2, [True] * 4, [False] * 4):
        for passes in results:
            play(stream, passes=passes)
        levels.append(stream.level)
    assert levels == [1, 2, 2, 1]


def test_a_task_can_be_played_after_its_store_and_its_id_are_forgotten(monkeypatch):
    monkeypatch.setattr(streams, "RECENT", 2)
    stream = shopgym.stream("digital", new_stores=1, **QUICK)
    _, old, *_ = islice(stream, 7)
    with pytest.raises(shopgym.SuiteError, match="latest 2"):
        stream.task(old.id)
    assert stream.play(old, old.solution).passed


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"split": "dev"}, '"train" or "test"'),
        ({"split": "test", "test_share": 0}, "no task is in the test split"),
        ({"pass_rate": 50}, "between 0 and 1"),
        ({"new_stores": True}, "number of tasks"),
        ({"skills": ["support"], "level": 1}, "only at level 3"),
    ],
)
def test_a_wrong_setting_is_named(settings, words):
    with pytest.raises(shopgym.SuiteError, match=words):
        shopgym.stream("cookware", **settings)


def test_what_is_worked_out_for_one_task_is_not_kept_for_ever():
    sizes = []

    def errand(scene):
        draft = filters.ERRANDS[0](scene)
        for item in items_in(draft.checks):
            item.conditions(scene.catalog)
        sizes.append(len(scene.catalog.memo))
        return draft

    ids(shopgym.stream("beauty", level=1, skills=[Skill("any", [errand])]), 40)
    assert 0 < sizes[-1] < 30
