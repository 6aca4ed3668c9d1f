"""The committed nginx configuration, with this machine's addresses in place of Docker's."""

import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.kit.web.frontend import BUILD
from support.postgresql import free_port
from support.servers import find_or_skip, wait_until

COMMITTED = Path(__file__).parents[2] / "deploy/nginx.conf"
AROUND_IT = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    types {{
        text/html html; text/css css; text/javascript js; image/svg+xml svg; image/png png;
    }}
    access_log {logs}/access.log;
    error_log {logs}/error.log notice;
    {temp_paths}
    {site}
}}
"""


def committed_site(api_urls, root_path, port):
    site = COMMITTED.read_text()
    servers = [f"server {url.removeprefix('http://')} max_fails=0;" for url in api_urls]
    for in_docker, ours in {
        "server api:8000 resolve max_fails=0;": " ".join(servers),
        "resolver 127.0.0.11 valid=5s;": "",
        "listen 80;": f"listen 127.0.0.1:{port};",
        "/usr/share/nginx/html": f'"{BUILD}"',
        "${PARLOUR_TRUSTED_PROXIES}": "127.0.0.9",
        "${PARLOUR_ROOT_PATH}": root_path,
    }.items():
        assert in_docker in site
        site = site.replace(in_docker, ours)
    return site


@contextmanager
def running_site(site_on_port, logs=None):
    """`logs` is a folder in which to keep them."""
    nginx = find_or_skip("nginx")
    port = free_port()
    modules = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temp_paths = " ".join(f"{module}_temp_path {module};" for module in modules)
    with TemporaryDirectory() as folder:
        logs = str(logs or folder)
        site = site_on_port(port).replace("/var/log/nginx", logs)
        whole = AROUND_IT.format(site=site, logs=logs, temp_paths=temp_paths)
        Path(folder, "nginx.conf").write_text(whole)
        process = subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        try:
            # It writes this file once it is listening.
            wait_until(lambda: process.poll() or Path(folder, "nginx.pid").exists(), "nginx")
            assert process.poll() is None, "nginx did not start."
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
            process.wait()


@contextmanager
def running_nginx(api_urls, logs=None, root_path=""):
    with running_site(partial(committed_site, api_urls, root_path), logs) as origin:
        yield origin + root_path.rstrip("/")
