"""The decorators that hand a function to Numba.

With NUMBA_DISABLE_JIT=1 they do nothing, and the same source runs as plain Python.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable
from platformdirs import user_cache_dir

from perceptarium.limits import LARGEST_NUMBER

Function = TypeVar("Function", bound=Callable[..., Any])

OPTIONS = {
    # Fused multiply-add only: the other fast-math flags reorder sums or hide NaN.
    "fastmath": {"contract"},
    "error_model": "numpy",
    # Kernels allocate nothing, and counting references to arrays took over half their time.
    "_nrt": False,
}


def cache_folder() -> str:
    """A folder for machine code, named after all the source that the kernels are made from.

    Numba notices a change to a kernel's own file but not to the files that it calls into,
    and would go on running the old code after an upgrade.
    """
    files = sorted(Path(__file__).parents[1].rglob("*.py"))
    sources = ((file.parent.name == "fast", file.read_bytes()) for file in files)
    kernels = b"".join(text for is_fast, text in sources if is_fast or b"perceptarium.fast" in text)
    settings = repr((OPTIONS, numba.config.BOUNDSCHECK, LARGEST_NUMBER)).encode()
    name = hashlib.sha256(kernels + settings).hexdigest()[:16]
    return str(Path(numba.config.CACHE_DIR or user_cache_dir("perceptarium")) / name)


CACHE_FOLDER = cache_folder()


def compiled(function: Function) -> Function:
    """A kernel that Python calls. It lets other threads run and is cached on disk."""
    usual_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, CACHE_FOLDER
    try:
        return cast("Function", numba.njit(nogil=True, cache=True, **OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = usual_folder


def inlined(function: Function) -> Function:
    """A piece of a kernel: compiled into its callers, and plain Python everywhere else."""
    return cast("Function", register_jitable(forceinline=True, **OPTIONS)(function))


def inlined_view(function: Function) -> Function:
    """As `inlined`, for a function that returns a `window`.

    Numba lets a function return an array only with reference counting on.
    """
    options = OPTIONS | {"_nrt": True}
    return cast("Function", register_jitable(forceinline=True, **options)(function))
