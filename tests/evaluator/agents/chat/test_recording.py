import pytest

import shopgym
from shopgym.evaluator.agents.chat.recording import Recording, RecordingCore
from shopgym.evaluator.agents.oracle import Oracle


@pytest.mark.parametrize("vary", [{}, {"faults": 0.6, "popups": 1, "dark-patterns": 1, "drift": 1}])
def test_what_is_recorded_on_the_pages_comes_to_the_same_as_steps(every_skill, vary):
    for task in [one for one in every_skill.tasks if not one.shopper]:
        with (
            shopgym.Episode(every_skill, task, "text", vary=vary) as on_pages,
            shopgym.Episode(every_skill, task, vary=vary) as again,
        ):
            recording = Recording([shop.store.name for shop in on_pages.shops.values()], 0)
            for place, shop in enumerate(on_pages.shops.values()):
                shop.core = RecordingCore(shop.core, recording, place, set())
            observation, oracle = on_pages.reset(), Oracle(on_pages)
            while not on_pages.done:
                observation = on_pages.step(oracle.act(observation))
            again.reset()
            for step in recording.steps:
                again.step(step)
            again.end(on_pages.answer, infeasible=on_pages.gave_up)
            for name, shop in on_pages.shops.items():
                assert again.shops[name].state() == shop.state(), task.id
            assert again.grade() == on_pages.grade(), task.id
