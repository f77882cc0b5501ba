"""Several server processes at once."""

from contextlib import ExitStack, contextmanager

from tests.server.people import all_at_once
from tests.support.server_process import ServerProcess


@contextmanager
def serving(tmp_path_factory, folders, databases, **timing):
    servers = [
        ServerProcess(tmp_path_factory.mktemp("process"), folders, database=database, **timing)
        for database in databases
    ]
    with ExitStack() as stack:
        # Together, so that they also race to create the tables.
        all_at_once(stack.enter_context, servers)
        yield servers
    assert not [server.log for server in servers if "Traceback" in server.log]
