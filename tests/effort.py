"""How long the random and the repeated tests run. `make test THOROUGH=1`, as in CI, runs them in full."""

import os

from hypothesis import settings

THOROUGH = bool(os.environ.get("THOROUGH"))


def examples(most):
    """The settings of a property test: so many examples, or a quarter of them."""
    return settings(max_examples=most if THOROUGH else most // 4)
