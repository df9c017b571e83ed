import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def long_lived_objects() -> Iterator[None]:
    """Keeps the garbage collector off what the block loads, now and for good.

    Walking the imported modules again and again slows the start, pauses requests, and makes each
    forked worker copy pages that it could have shared.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
