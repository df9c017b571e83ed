from access.ratelimit import RateLimiter, TooManyCalls


def waits(*seconds):
    """How long a call made at each of these moments is told to wait."""
    limiter = RateLimiter()
    for second in seconds:
        try:
            limiter.admit("link", now=second)
            yield 0
        except TooManyCalls as refusal:
            yield refusal.wait_seconds


def test_the_allowance_returns_after_a_minute(settings):
    settings.MCP_RATE_LIMIT = 2
    assert list(waits(0, 1, 2, 59.5, 60)) == [0, 0, 58, 1, 0]


def test_zero_turns_it_off(settings):
    settings.MCP_RATE_LIMIT = 0
    assert not any(waits(*[0] * 1000))
