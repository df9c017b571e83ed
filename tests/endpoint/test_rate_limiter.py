from skill.ratelimit import RateLimiter


def test_the_allowance_returns_after_a_minute():
    limiter = RateLimiter(2)
    allowed = [limiter.allows("link", now=second) for second in (0, 1, 2, 59, 60)]
    assert allowed == [True, True, False, False, True]


def test_zero_turns_it_off():
    limiter = RateLimiter(0)
    assert all(limiter.allows("link", now=0) for _ in range(1000))
