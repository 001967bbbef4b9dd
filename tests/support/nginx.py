"""Debian's nginx on loopback, running the shipped example with a certificate of its own."""

import socket
import subprocess
from contextlib import asynccontextmanager

from tests.support.programs import program
from tests.support.servers import ROOT, eventually

AROUND_THE_EXAMPLE = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include example.conf;
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@asynccontextmanager
async def nginx(folder, port, bunker_port):
    """Yields the path of the certificate that clients must trust."""
    process = _start(folder, port, bunker_port)
    try:
        await eventually(lambda: process.poll() is not None or (folder / "nginx.pid").exists())
        assert process.poll() is None, (folder / "error.log").read_text()
        yield folder / "fullchain.pem"
    finally:
        process.terminate()
        process.wait()


def _start(folder, port, bunker_port):
    example = (ROOT / "ops/hosting/nginx.conf").read_text()
    example = example.replace("listen 443", f"listen 127.0.0.1:{port}")
    example = example.replace("127.0.0.1:3000", f"127.0.0.1:{bunker_port}")
    example = example.replace("/etc/letsencrypt/live/games.example.org", str(folder))

    folder.mkdir()
    (folder / "example.conf").write_text(example)
    (folder / "nginx.conf").write_text(AROUND_THE_EXAMPLE)

    certify = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1"]
    certify += ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    certify += ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(certify, cwd=folder, check=True, capture_output=True)
    return subprocess.Popen([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
