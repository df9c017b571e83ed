"""Short and seeded, unless pytest is given `tests/end_to_end/fuzz --hypothesis-profile long`."""

from hypothesis import HealthCheck, settings


def is_long_run():
    return settings.default is settings.get_profile("long")


def examples(count):
    return settings(
        max_examples=count * 40 if is_long_run() else count,
        derandomize=not is_long_run(),
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
