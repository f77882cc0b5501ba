"""The launcher's rows. Each runs in a new process, since Qt wants one to itself."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module


async def windows(plan):
    return _apart("windows", short=plan.short)


async def start(plan):
    return _apart("launcher_start", **plan.size({}, {"runs": 1}))


def _apart(module, **options):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        figures = pool.submit(_measure, module, options).result()
    print(f"  {figures}")
    return figures


def _measure(module, options):
    return import_module(f"tests.benchmarks.{module}").measure(**options)
