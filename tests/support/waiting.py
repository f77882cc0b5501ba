import time


def wait_for(condition, what="the condition", seconds=30):
    """Poll until `condition()` is truthy, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return value
