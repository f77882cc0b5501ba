"""Rules are parsed on several threads when packages arrive together."""

import gc
import time
from concurrent.futures import ThreadPoolExecutor

from launcher.packages.features import parse_python


def test_threads_may_parse_at_once():
    source = b"\n".join(b"def f%d(a): return [(a, b) for b in a]" % n for n in range(300))

    def parse(depth):
        # The fault shows between threads whose stacks differ in depth.
        return parse(depth - 1) if depth else len(parse_python("logic.py", source).body)

    def let_others_run(*_):
        time.sleep(0.0001)

    gc.callbacks.append(let_others_run)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(parse, range(8))) == [300] * 8
    finally:
        gc.callbacks.remove(let_others_run)
