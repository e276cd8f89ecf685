"""Asking a study that ignores the experiment."""

from perceptarium import PRESETS, train


def study(name, **options):
    [frame] = train(PRESETS["or"].experiment, epochs=0, studies={name: options}).frames
    return getattr(frame.studies, name)
