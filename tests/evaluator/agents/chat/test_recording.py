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
            core = on_pages.shop.core = RecordingCore(on_pages.shop.core, set())
            observation, oracle = on_pages.reset(), Oracle(on_pages)
            while not on_pages.done:
                observation = on_pages.step(oracle.act(observation))
            again.reset()
            for step in core.steps:
                again.step(step)
            again.end(on_pages.answer, infeasible=on_pages.gave_up)
            assert again.shop.state() == on_pages.shop.state(), task.id
            assert again.grade() == on_pages.grade(), task.id
