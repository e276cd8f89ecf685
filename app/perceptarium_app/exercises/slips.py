"""The usual slips: the name of each, and what to tell a student who has made it."""

SLIPS = {
    "eta": ("η left out", "Every change is multiplied by the learning rate."),
    "bias": ("The bias forgotten", "A weighted sum starts from its bias, whose input is always 1."),
    "bias_kept": ("The bias not updated", "The bias learns like any weight, with an input of 1."),
    "output_bias": ("The output’s bias forgotten", "The output unit has a bias of its own, v₀."),
    "sign": ("The sign reversed", "These answers follow from one minus sign lost or gained."),
    "bias_sign": (
        "The bias’s sign reversed",
        "w₀ is added to the sum, so it is minus the threshold that the inputs must pass.",
    ),
    "slope_sign": (
        "The slope’s sign reversed",
        "w₁x₁ changes sign as it crosses the equals sign, so m = −w₁/w₂.",
    ),
    "intercept_sign": (
        "The intercept’s sign reversed",
        "w₀ changes sign as it crosses the equals sign, so c = −w₀/w₂.",
    ),
    "updated_v": (
        "The updated v used for Δw",
        "Every change is worked out from the old weights. Only then are any applied.",
    ),
    "zero": ("g(0) taken as 1", "The step is strict: a sum of exactly 0 gives the output 0."),
    "normal": (
        "The slope of w, not of the boundary",
        "The weight vector has slope w₂/w₁, and the boundary is at right angles to it.",
    ),
    "other_set": (
        "The wrong set",
        "Stretch a band round each class. Where the bands touch or cross, no line fits between.",
    ),
    "no_activation": ("The sigmoid left out", "The unit passes on σ(a), and not the sum a itself."),
    "no_exponential": ("The exponential left out", "Softmax shares out exp(o), not the scores."),
    "sigmoids": (
        "A sigmoid for each class",
        "Softmax divides by one total, so that the outputs add up to 1.",
    ),
    "extra_slope": (
        "An extra factor y(1 − y)",
        "That belongs to squared error. With cross-entropy the sigmoid’s slope cancels.",
    ),
    "no_slope": (
        "The factor z(1 − z) left out",
        "On its way back, the error passes through the slope of the hidden unit’s sigmoid.",
    ),
    "no_momentum": ("The momentum left out", "Each step also carries α times the step before."),
    "damped": ("An extra factor 1 − α", "In this rule the gradient’s term is not scaled down."),
    "subtracted": ("b subtracted from η", "The cut is a share of η: the rate becomes (1 − b)η."),
    "kept_share": ("η multiplied by b", "b is the share that is taken away, so 1 − b is left."),
    "centred": (
        "The bin centred on the query",
        "That is the naive estimator. A histogram’s bins are fixed by their origin.",
    ),
    "density": (
        "A density given for a probability",
        "Divide by the number of instances in the bin, and not by Nh.",
    ),
    "nearest": ("Only the nearest neighbour asked", "All k neighbours have one vote each."),
    "edges": ("A unit for every edge", "Edges that lie on one line can share a unit."),
    "swapped": (
        "AND and OR swapped",
        "A piece needs all of its half-planes. The region needs any one of its pieces.",
    ),
    "all_lines": ("Every line fed to each piece", "A piece needs only the lines of its own edges."),
    "self": ("A unit connected to itself", "wᵢᵢ is 0, so a unit’s own state is not in its sum."),
    "unscaled": ("The division by N left out", "Each weight is a sum of products, divided by N."),
    "chain": ("The inner derivative left out", "By the chain rule, σ(ka) gains a factor k."),
    "half": (
        "The threshold applied to the sum",
        "It is σ(a) that is compared with 0.5, and σ(a) = 0.5 where a = 0.",
    ),
    "bends": (
        "The output’s curve taken for the boundary’s",
        "The output rises in an S, but it depends on x only through the weighted sum.",
    ),
}
