"""Every stated limit. Input past one is refused with a message that names it."""

MAX_FILE_BYTES = 25_000_000
MAX_UNZIPPED_BYTES = 200_000_000
MAX_ROWS = 100_000
MAX_COLUMNS = 1_000
MAX_CELLS = 5_000_000
MAX_CLASSES = 32
MAX_HIDDEN_LAYERS = 8
MAX_UNITS = 256
MAX_DEGREE = 12
MAX_STEPS = 20_000  # in a series
MAX_WINDOW = 64
MAX_RECURRENT_UNITS = 64
MAX_GRID_SIZE = 512
MAX_GRID_FEATURES = 20_000_000  # grid cells times features
MAX_FRAMES = 1_000
MAX_COUNTER = 10**15  # JavaScript holds every whole number up to here exactly

MAX_HOPFIELD_UNITS = 2_048
MAX_PATTERNS = 512
MAX_SWEEPS = 200  # times that recall may visit each unit
MAX_CAPACITY_UNITS = 500
MAX_LOADS = 16
MAX_TRIALS = 40
MAX_SYNAPSES = 100
MAX_SPIKES = 2_000  # at each synapse
MAX_TIME_STEPS = 200_000
MAX_MILLIVOLTS = 1_000
MAX_GRAPH_UNITS = 64
MAX_GRAPH_STEPS = 1_000

# Inputs, targets and weights stay within this. A run whose weights leave it has diverged.
LARGEST_NUMBER = 1e30
LARGEST_FEATURE = 1e100
