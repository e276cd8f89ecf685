import numpy as np

from perceptarium import Points, usual_axes


def test_the_axes_are_the_inputs_that_tell_most_but_not_a_yes_or_no():
    labels = np.arange(300) % 3
    noise = np.random.default_rng(0).normal(size=(4, 300))
    # The middle class stands out in the last column, which its number does not correlate with.
    columns = [noise[0], labels == 0, noise[1], labels + noise[2], 5 * (labels == 1) + noise[3]]
    points = Points(inputs=np.column_stack(columns).tolist(), targets=labels.tolist())
    assert usual_axes(points, "classification") == (3, 4)


def test_two_inputs_leave_nothing_to_choose():
    assert usual_axes(Points(inputs=[[0, 1], [2, 3]], targets=[0, 1]), "regression") is None
