"""A throwaway PgBouncer in transaction mode, in front of the tests' cluster."""

import socket
import subprocess
from contextlib import contextmanager

from support.postgresql import free_port
from support.servers import find_or_skip, wait_until

# Fewer connections than Parlour has, taken in turn, so that each transaction meets another.
CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={target} user=parlour
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
server_reset_query_always = 1
"""


@contextmanager
def running_pgbouncer(cluster):
    """Yields its port."""
    program = find_or_skip("pgbouncer")
    port = free_port()
    file = cluster.folder / "pgbouncer.ini"
    file.write_text(CONFIGURATION.format(target=cluster.port, port=port))

    def is_listening():
        assert process.poll() is None, "PgBouncer did not start."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, file], user=cluster.user) as process:
        try:
            wait_until(is_listening, "PgBouncer")
            yield port
        finally:
            process.kill()
