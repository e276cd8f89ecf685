"""However a run is cut up, and whatever is looked at on the way, it is the same run."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import Budget, TrainRequest, answer_training, train
from tests.engine.specs import generated, through_json

SMALL = {"hidden": [5, 3]}
# name: (data set, model, training)
RUNS = {
    "sgd": ("circles", SMALL, {"l1": 0.001, "l2": 0.01}),
    "momentum": ("blobs", SMALL, {"momentum": 0.9}),
    "adam": ("sine", SMALL, {"optimizer": "adam"}),
    "adaptive": ("moons", SMALL, {"momentum": 0.5, "adaptive": {"every": 2, "increase": 0.5}}),
    "perceptron": ("overlapping", {"kind": "perceptron"}, {}),
    "converging": ("separable", {"kind": "perceptron"}, {}),
    "three thresholds": ("three_spirals", {"kind": "perceptron"}, {}),
    "diverging": ("line", {"hidden": []}, {"learning_rate": 30, "momentum": 0.5}),
}


@pytest.mark.parametrize("name", RUNS)
@given(
    cuts=st.lists(st.integers(0, 40), min_size=1, max_size=5),
    batch_size=st.sampled_from([1, 4, 7, None]),
    shuffle=st.booleans(),
    seed=st.integers(0, 2**32 - 1),
)
def test_a_split_run_equals_the_whole_run_bit_for_bit(name, cuts, batch_size, shuffle, seed):
    data, model, training = RUNS[name]
    training = training | {"batch_size": batch_size, "shuffle": shuffle}
    experiment = generated(data, {"count": 22}, model=model, training=training, seed=seed)
    # The last call must try an update, since only trying one shows that it would diverge.
    state, cuts = None, [*cuts, 1]
    for updates in cuts:
        last = train(experiment, state, updates=updates)
        state = through_json(last.state)
    assert last.model_dump_json() == train(experiment, updates=sum(cuts)).model_dump_json()


@pytest.mark.parametrize("name", ["converging", "diverging"])
def test_a_run_that_has_ended_stays_where_it_ended(name):
    data, model, training = RUNS[name]
    experiment = generated(data, model=model, training=training)
    end = train(experiment, epochs=100)
    assert end.status == name.replace("ing", "ed")
    assert train(experiment, through_json(end.state), epochs=100) == end


def test_a_run_goes_on_from_any_frame_to_the_same_end():
    experiment = generated("moons", training={"optimizer": "adam"})
    whole = train(experiment, epochs=12, frames=4, views={"state": True, "grid": {"size": 4}})
    assert [frame.epoch for frame in whole.frames] == [3, 6, 9, 12]
    for frame in whole.frames:
        assert train(experiment, frame.state, epochs=12 - frame.epoch).state == whole.state


def test_an_epoch_under_way_counts_as_one():
    experiment = generated("moons", {"count": 25}, test_fraction=0)
    begun = train(experiment, updates=4)
    assert (begun.updates_per_epoch, begun.state.epoch, begun.state.position) == (3, 1, 10)
    state = train(experiment, begun.state, epochs=1).state
    assert (state.epoch, state.updates, state.position) == (2, 6, 0)


def test_more_frames_than_updates_gives_a_frame_for_each_update():
    frames = train(generated("moons"), updates=3, frames=10).frames
    assert [frame.updates for frame in frames] == [1, 2, 3]


def test_a_run_cut_short_by_the_clock_is_the_same_run():
    request = TrainRequest(experiment=generated("moons", training={"momentum": 0.5}), epochs=10**9)
    state = answer_training(request, Budget(seconds=0)).state
    assert state.updates > 0
    assert train(request.experiment, updates=state.updates).state == state


def test_removing_the_rest_of_an_epochs_points_ends_that_epoch():
    state = train(generated("moons"), updates=15).state
    after = train(generated("moons", {"count": 30}), state, updates=1).state
    assert (after.epoch, after.position) == (1, 10)
