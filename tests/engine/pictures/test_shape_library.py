from pathlib import Path

import numpy as np
import pytest

from shopgym.engine.drafts import Look
from shopgym.engine.pictures import shape_library
from shopgym.engine.pictures.paints import find_paint
from shopgym.engine.pictures.parts import read_part
from shopgym.engine.pictures.shape_library import own_shape, prop, read_yaml, shape_names

EFFECTS = {"shade", "shine", "fold", "erase"}


def test_every_trim_of_every_shape_can_be_painted():
    for shape in map(own_shape, shape_names()):
        assert shape.pose in ("stands", "lies")
        assert not shape.hanger or prop(shape.hanger).parts
        for part in shape.parts:
            assert np.isfinite(np.vstack(part.outlines)).all(), shape.name
            paints = shape.choices[part.paint[1:]].options() if part.paint[0] == "$" else set(part.paint.split("/"))
            # A choice such as a pan's lid may hold options that are not drawn in this part.
            for condition in part.conditions:
                if condition.subject == part.paint[1:] and condition.wanted:
                    paints &= condition.options
            for paint in paints - EFFECTS:
                find_paint(paint, Look(shape.name, "#808080"), shape.finish)


def test_every_shape_of_every_file_is_found_once():
    files = map(read_yaml, Path(shape_library.__file__).with_name("shapes").glob("*.yaml"))
    assert sorted(name for file in files for name in file if name[0] != ".") == sorted(shape_names())


def test_options_mirror_and_repeat_outlines():
    part = read_part("steel both x=2,0,10 r=1 | M 1 0 H 3 V 2 Z", (), {})
    assert [outline[2].tolist() for outline in part.outlines] == [[3, 2], [-3, 2], [3, 12], [-3, 12]]
    assert part.bevel == 1


def test_a_plane_takes_its_corners_to_their_places():
    part = read_part("body on=top | M 0 0 H 10 V 10 H 0", (), {"top": [10, 10, 2, 0, 8, 0, 10, 5, 0, 5]})
    assert np.allclose(part.outlines[0], [[2, 0], [8, 0], [10, 5], [0, 5]])


@pytest.mark.parametrize(("line", "message"), [("body | M 1", "cannot read 'M 1'"), ("body shiny | O 0 0 1", "shiny")])
def test_a_mistake_in_a_line_is_named(line, message):
    with pytest.raises(ValueError, match=message):
        read_part(line, (), {})
