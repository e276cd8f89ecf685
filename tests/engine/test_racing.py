import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import PRESETS, Budget, InvalidInputError, RaceRequest, answer_race, race, train
from perceptarium.forks import fork
from tests.engine.specs import generated

MOONS = generated("moons", model={"hidden": [3]})
CHANGES = [
    {},
    {"training": {"learning_rate": 0.5}},
    {"training": {"momentum": 0.9}},
    {"training": {"optimizer": "adam"}},
    {"training": {"batch_size": 7}},
    {"training": {"batch_size": None}},
    {"training": {"adaptive": {"every": 1}}},
    {"training": {"shuffle": False}},
    {"model": {"activation": "relu"}},
    {"model": {"loss": "squared"}},
]
RUINOUS = {"training": {"l2": 1000}}


def states(result):
    return [rival.state for rival in result.progress.rivals]


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from(CHANGES), min_size=1, max_size=4),
    st.integers(0, 50),
    st.lists(st.integers(0, 25), max_size=3),
)
def test_a_rival_is_the_plain_run_however_the_race_is_split(rivals, head_start, laps):
    start, progress = train(MOONS, updates=head_start).state, None
    for updates in laps:
        progress = race(MOONS, rivals, start, updates=updates, frames=3, progress=progress).progress
    result = race(MOONS, rivals, start, epochs=2, progress=progress)
    # 200 training points in batches of 10 make 20 updates an epoch.
    epochs = (head_start + sum(laps)) // 20 + 2 - start.epoch
    assert states(result) == [train(MOONS.patched(c), start, epochs=epochs).state for c in rivals]


def test_rivals_share_first_weights_that_their_settings_would_have_drawn_differently():
    relu = {"model": {"activation": "relu"}}
    drawn = train(MOONS, epochs=0).state.weights
    assert train(MOONS.patched(relu), epochs=0).state.weights != drawn
    assert [state.weights for state in states(race(MOONS, [{}, relu], epochs=0))] == [drawn] * 2
    assert [run.state().weights for run in fork(MOONS, None, [{}, relu])] == [drawn] * 2


def test_rivals_are_level_in_points_seen_and_not_in_updates():
    rivals = [{"training": {"batch_size": size}} for size in (10, 1, 20, None)]
    assert [state.updates for state in states(race(MOONS, rivals, updates=25))] == [25, 250, 12, 1]


def test_a_rival_that_diverges_stays_so_and_stops_no_other():
    first = race(MOONS, [RUINOUS, {}], epochs=5)
    looked = race(MOONS, [RUINOUS, {}], epochs=0, progress=first.progress)
    assert (looked.status, looked.frames[0].statuses) == ("running", ["diverged", "running"])
    assert looked.frames[0].leader == 1
    assert states(looked)[1] == train(MOONS, epochs=5).state
    assert race(MOONS, [RUINOUS], epochs=5).status == "ended"


def test_a_race_of_perceptrons_ends_when_the_last_has_converged():
    result = race(PRESETS["and"].experiment, [{}, {"training": {"learning_rate": 1}}], epochs=500)
    assert (result.status, result.frames[0].statuses) == ("ended", ["converged"] * 2)


def test_equal_rivals_have_no_leader():
    assert race(MOONS, [{}, {}]).frames[0].leader is None


def test_out_of_time_it_answers_with_progress_that_can_be_gone_on_from():
    rivals = [{}, {"training": {"batch_size": 1}}]
    request = RaceRequest(experiment=MOONS, rivals=rivals, epochs=10**6)
    cut = answer_race(request, Budget(seconds=0)).progress
    goal = max(rival.state.epoch for rival in cut.rivals) + 1
    assert 1 < goal < 10**6
    result = race(MOONS, rivals, epochs=goal - cut.clock.epoch, progress=cut)
    assert states(result) == [train(MOONS.patched(c), epochs=goal).state for c in rivals]


def test_with_no_points_the_rivals_are_drawn_but_not_trained():
    result = race(generated("empty"), [{}, CHANGES[1]], epochs=3, views={"grid": {"size": 2}})
    assert [frame.updates for frame in result.frames[0].rivals] == [0, 0]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"model": {"hidden": [4]}}, "rivals[1].model.hidden"),
        ({"model": {"start": "zeros"}}, "rivals[1].model.start"),
        ({"data": {"noise": 1}}, "rivals[1].data"),
        ({"seed": 1}, "rivals[1].seed"),
        ({"training": {"momentum": 1}}, "rivals[1].training.momentum"),
        ({"speed": 1}, "rivals[1].speed"),
        ({"model": {"activation": "step"}}, "experiment.model.activation"),
    ],
)
def test_an_unfit_rival_is_refused(change, field):
    with pytest.raises(InvalidInputError) as refusal:
        race(MOONS, [{}, change])
    assert refusal.value.field == field


def test_another_races_progress_is_refused():
    with pytest.raises(InvalidInputError, match="one entry for each rival"):
        race(MOONS, [{}, {}], progress=race(MOONS, [{}]).progress)


def test_the_rivals_work_counts_together():
    # One look is 250 points times 13 weights.
    budget, request = Budget(multiplications=4000), {"experiment": MOONS, "epochs": 0}
    answer_race(RaceRequest(rivals=[{}], **request), budget)
    with pytest.raises(InvalidInputError, match="6,500 multiplications"):
        answer_race(RaceRequest(rivals=[{}, {}], **request), budget)
