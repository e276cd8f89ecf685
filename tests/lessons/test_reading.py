"""A lesson file with a mistake is refused with its file, field and cause; its text stays text."""

from html.parser import HTMLParser

import pytest

from perceptarium_app.course import prose
from perceptarium_app.course.mistakes import LessonError
from perceptarium_app.course.reading import read_lesson

SOUND = r"""
title = "A lesson"
summary = "One step."
part = "Tests"
order = 1

[experiment]
data = { kind = "generated", name = "and" }
model = { kind = "perceptron", weights = [[[0, 1, 1]]] }

[studies.discriminant]

[[steps]]
title = "A step"
text = 'Look at $w_1$.'
then = 'It was *one*.'
formulas = ['w_0 = \live{weights.0.0.0}']
panels = ["input"]
layers = ["normal"]
controls = ["transport", "experiment.training.learning_rate"]
marker = [1, 2]

[steps.goal]
text = "Get it right."
checks = [{ of = "metrics.train_accuracy", equals = 1 }]
solution = { epochs = 50 }

[[steps.claims]]
checks = [{ of = "studies.discriminant.score", equals = 3 }]
"""
MARKER, SOLUTION = "marker = [1, 2]", "{ epochs = 50 }"
CONTROLS = 'controls = ["transport", "experiment.training.learning_rate"]'
PLAYBACK = 'playback = { study = "discriminant", unit = "step" }'
# The sound text, what is written in its place, the field at fault and some of the cause.
MISTAKES = [
    (MARKER, PLAYBACK, "steps[0].playback", "not both"),
    (CONTROLS, PLAYBACK, "steps[0].playback", "no part called steps"),
    ("order = 1", "order = ", "file", "line 5"),
    ("order = 1", "", "order", "Field required"),
    ("order = 1", 'order = "first"', "order", "valid integer"),
    ("order = 1", "order = 1\nbody_text = 1", "body_text", "no such field"),
    ('title = "A step"', 'title = " "', "steps[0].title", "at least 1 character"),
    ("then =", "than =", "steps[0].than", "no such field"),
    ('data = { kind = "generated", name = "and" }', "", "experiment.data", "Field required"),
    ('name = "and"', 'name = "nand"', "experiment.data.name", "choose from and, or"),
    ("[[[0, 1, 1]]]", "[[[0, 1]]]", "steps[0].experiment.model.weights[0]", "of 3 numbers"),
    ("[studies.discriminant]", "[studies.tea]", "studies.tea", "no such field"),
    (
        "[studies.discriminant]",
        "[studies.discriminant]\nk = 1",
        "studies.discriminant.k",
        "no such",
    ),
    (MARKER, "experiment.seed = -1", "steps[0].experiment.seed", "greater than or equal to 0"),
    (MARKER, "experiment.model.weights = [[[1]]]", "steps[0].experiment.model.weights[0]", "row"),
    (MARKER, "marker = [1]", "steps[0].marker", "2 number(s)"),
    (MARKER, "marker = []", "steps[0].marker", "at least 1"),
    (MARKER, "marker = [nan, 1]", "steps[0].marker[0]", "finite"),
    (MARKER, "bounds = [[1, 0], [0, 1]]", "steps[0].bounds", "below its high"),
    (MARKER, 'points = "loose"', "steps[0].points", "'movable'"),
    ('["input"]', "[]", "steps[0].panels", "at least 1"),
    ('["input"]', '["inputs"]', "steps[0].panels", "none called inputs; choose from"),
    ('["input"]', '["input", "input"]', "steps[0].panels", "input is named twice"),
    ('["normal"]', '["../start"]', "steps[0].layers", "none called ../start"),
    ("learning_rate", "rate", "steps[0].controls", "no part called rate"),
    ('"transport"', '"metrics.train_error"', "steps[0].controls", "is not a setting"),
    ('"transport"', '"options.gaussians.prior"', "steps[0].controls", "[studies.gaussians]"),
    ("$w_1$", "$w_$", "steps[0].text", "malformed"),
    ("*one*", r"$\wone$", "steps[0].then", r"unknown command, \wone"),
    ("*one*", r"\live{epoch}", "steps[0].then", "inside a formula"),
    ("*one*", r"$\text{\live{epoch}}$", "steps[0].then", "outside any text"),
    ("weights.0.0.0", "wights.0", "steps[0].formulas", "no part called wights"),
    ("weights.0.0.0", "epoch:many", "steps[0].formulas", r"unknown command, \live"),
    ("Get it right.", "$x^$", "steps[0].goal.text", "malformed"),
    ("train_accuracy", "acuracy", "steps[0].goal.checks[0].of", "choose from train_error"),
    (
        "metrics.train_accuracy",
        "studies.gaussians.x",
        "steps[0].goal.checks",
        "[studies.gaussians]",
    ),
    (", equals = 1", "", "steps[0].goal.checks[0]", "at least one of"),
    (SOLUTION, "{ epochs = 1, updates = 1 }", "steps[0].goal.solution", "not both"),
    (SOLUTION, "{ experiment.seed = 0.5 }", "steps[0].goal.solution.experiment.seed", "integer"),
    (SOLUTION, "{ marker = [1, 2, 3] }", "steps[0].goal.solution.marker", "2 number(s)"),
    (
        "[[steps.claims]]",
        "[[steps.claims]]\nstudies.tea = {}",
        "steps[0].claims[0].studies.tea",
        "no such",
    ),
]


def written(folder, text, encoding="utf-8"):
    file = folder / "mine.toml"
    file.write_text(text, encoding=encoding)
    return file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_sound_file_is_read(tmp_path, encoding):
    lesson = read_lesson(written(tmp_path, SOUND, encoding))
    step = lesson.steps[0]
    assert (lesson.id, lesson.goals, step.dimension) == ("mine", [0], 2)
    assert step.then_html == "<p>It was <em>one</em>.</p>\n"
    assert 'data-live="weights.0.0.0"' in step.formulas[0]
    assert step.goal.solution.epochs == 50


@pytest.mark.parametrize(("right", "wrong", "field", "cause"), MISTAKES)
def test_a_mistake_is_refused_with_its_file_field_and_cause(tmp_path, right, wrong, field, cause):
    assert SOUND.count(right) == 1
    with pytest.raises(LessonError) as refusal:
        read_lesson(written(tmp_path, SOUND.replace(right, wrong)))
    assert str(refusal.value).startswith(f"mine.toml: {field}: ")
    assert cause in refusal.value.cause


def test_a_formula_may_have_more_live_numbers_than_a_request_has_checks(tmp_path):
    slots = "".join(rf"\signed{{experiment.model.weights.0.0.{j}}}" for j in range(40))
    lesson = read_lesson(written(tmp_path, SOUND.replace(r"\live{weights.0.0.0}", slots)))
    assert lesson.steps[0].formulas[0].count("data-live") == 40


def test_a_file_in_another_encoding_is_refused(tmp_path):
    with pytest.raises(LessonError, match=r"mine\.toml: file: .*utf-8"):
        read_lesson(written(tmp_path, SOUND, "utf-16"))


def test_a_marker_must_fit_the_inputs_even_with_no_study_to_use_it(tmp_path):
    text = SOUND.replace("[studies.discriminant]", "").replace(MARKER, "marker = [1]")
    with pytest.raises(LessonError, match=r"steps\[0\]\.marker: it needs 2"):
        read_lesson(written(tmp_path, text))


class Page(HTMLParser):
    """What a browser would make of some HTML."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data.replace("\N{NO-BREAK SPACE}", " ")


MARKUP = [
    "<script>alert(1)</script>",
    '<img src="x" onerror="alert(1)">',
    '<mi onclick="alert(1)">x</mi>',
    "<marquee>x</marquee>",
    "</mtext></math><b>x</b>",
    "a < b & c > d",
]


@pytest.mark.parametrize("render", [prose.paragraphs, prose.phrase])
@pytest.mark.parametrize(
    "text", [*MARKUP, "[x](javascript:alert(1))", "[x](JaVaScRiPt:x)", "<javascript:alert(1)>"]
)
def test_raw_html_and_script_links_stay_text(render, text):
    page = Page(render(text))
    assert page.tags <= {"p"}
    assert page.text.strip() == text


def test_a_link_is_a_link_but_an_image_is_never_fetched():
    assert Page(prose.phrase("[next](/lessons)")).attributes == [("href", "/lessons")]
    assert "img" not in Page(prose.phrase("![x](/x.png)")).tags


@pytest.mark.parametrize("text", MARKUP)
def test_markup_inside_a_formulas_text_stays_text(text):
    page = Page(prose.paragraphs(rf"$\text{{{text}}}$"))
    assert page.tags == {"p", "span", "math", "mrow", "mtext"}
    assert page.text.strip() == text


@pytest.mark.parametrize("latex", [r"\href{javascript:go()}{x}", r"\style{position:fixed}{x}"])
def test_a_formula_cannot_link_or_restyle_the_page(latex):
    with pytest.raises(ValueError, match="cannot be used"):
        prose.formula(latex)


def test_a_quotation_mark_cannot_end_a_formulas_attribute():
    page = Page(prose.formula(r'\color{red"onclick="go()}x'))
    assert "onclick" not in dict(page.attributes)


@pytest.mark.parametrize(
    ("latex", "spaces"), [(r"r \log y", 2), (r"-\log\,y", 1), (r"\exp(o)", 0), ("log", 0)]
)
def test_a_functions_name_is_set_apart_from_its_neighbours(latex, spaces):
    assert prose.formula(latex).count("<mspace") == spaces


def test_symbols_and_slots_are_typeset():
    page = Page(prose.formula(r"\eta < \signed{metrics.train_error:3}"))
    assert page.text == "η<"
    slot = {"data-live": "metrics.train_error", "data-style": "signed", "data-decimals": "3"}
    assert slot.items() <= dict(page.attributes).items()
