import json
import re
import shutil
import ssl
import subprocess

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.games import Device
from tests.support.product import ROOT, Product, free_port, wait_until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@pytest.mark.skipif(not NGINX, reason="Install nginx, as with `apt install nginx-light`.")
def test_the_documented_deployment_serves_editors_games_and_sockets_over_https(tmp_path):
    port = free_port()
    url = f"https://localhost:{port}"
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout quiz.key -out quiz.pem"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=tmp_path / "quiz.pem")
    with Product(tmp_path / "data", QUIZSHELF_URL=url) as product:
        server = product.serve()
        site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/server.md").read_text(), re.DOTALL)[1]
        for documented, ours in (
            (":8000", f":{server.port}"),
            (" 443 ", f" 127.0.0.1:{port} "),
            ("/etc/ssl", str(tmp_path)),
        ):
            site = site.replace(documented, ours)
        folders = "".join(
            f"{use}_temp_path {tmp_path};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        frame = (
            f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {folders} {site} }}"
        )
        product.processes.append(
            subprocess.Popen([NGINX, "-p", tmp_path, "-e", "stderr", "-c", product.file("nginx.conf", frame)])
        )
        wait_until((tmp_path / "nginx.pid").exists)

        http = httpx.Client(base_url=url, verify=trust, trust_env=False, headers={"Origin": url}, follow_redirects=True)
        link = re.search(rf"{url}/welcome/\S+", server.log)[0]
        assert "Secure" in http.get(link).headers["Set-Cookie"]
        form = {"username": "ada", "password1": "a long passphrase", "password2": "a long passphrase"}
        assert (
            "What needs doing" in http.post(link, data=form | {"csrfmiddlewaretoken": http.cookies["csrftoken"]}).text
        )
        device = Device(http).start("ne", "ne-en")
        with connect(
            f"wss://localhost:{port}/ws/games/{device.view['id']}/", ssl=trust, origin=url, proxy=None
        ) as news:
            assert device.step()["version"] == json.loads(news.recv(timeout=20))["version"]
        assert server.http.get("/").status_code == 301
