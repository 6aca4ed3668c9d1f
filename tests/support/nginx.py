"""The committed nginx configuration, with this machine's addresses in place of Docker's."""

import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.kit.web.frontend import BUILD
from support.postgresql import free_port
from support.servers import find_or_skip, is_up, wait_until

COMMITTED = Path(__file__).parents[2] / "deploy/nginx.conf"
AROUND_IT = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    types {{ text/html html; text/css css; text/javascript js; image/svg+xml svg; }}
    access_log {logs}/access.log;
    error_log {logs}/error.log notice;
    {temp_paths}
    {site}
}}
"""


def configuration(port, api_urls, logs, root_path):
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
    modules = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temp_paths = " ".join(f"{module}_temp_path {module};" for module in modules)
    return AROUND_IT.format(
        site=site.replace("/var/log/nginx", logs), logs=logs, temp_paths=temp_paths
    )


@contextmanager
def running_nginx(api_urls, logs=None, root_path=""):
    """`logs` is a folder in which to keep them."""
    nginx = find_or_skip("nginx")
    port = free_port()
    with TemporaryDirectory() as folder:
        written = configuration(port, api_urls, str(logs or folder), root_path)
        Path(folder, "nginx.conf").write_text(written)
        process = subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        try:
            url = f"http://127.0.0.1:{port}{root_path.rstrip('/')}"
            wait_until(lambda: process.poll() or is_up(url), "nginx")
            assert process.poll() is None, "nginx did not start."
            yield url
        finally:
            process.terminate()
            process.wait()
