from tests.kit.stage import stage  # noqa: F401
