import gc
import os
import socket
from ipaddress import ip_address
from threading import Event
from typing import Any

import ifaddr
import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from questionbank.services.starter_packs import load_starter_packs
from quizshelf import housekeeping
from quizshelf.accounts import first_administrator_path

_SOCKET_MESSAGE_BYTES = 1024


class Command(BaseCommand):
    help = "Run the site. The first time, this loads the starter packs and prints a link for the first administrator."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="let phones and other computers on this network in")

    def handle(self, *, port: int, lan: bool, **options: Any) -> None:
        self.stderr.style_func = None
        try:
            listener = socket.create_server(("" if lan else "127.0.0.1", port), backlog=2048)
        except (OSError, OverflowError) as error:
            cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
            raise CommandError(f"Cannot listen on port {port}: {cause}. Choose another with --port.") from None
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for pack in () if settings.BANK_URL else load_starter_packs():
            self.stderr.write(f"Loaded the starter pack {pack.slug}.")
        url = settings.SITE_URL or f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.stderr.write(
            f"Quizshelf keeps its data in {settings.DATA_FOLDER}\n\n  Play:  {url}/\n  Edit:  {url}/admin/"
        )
        if lan:
            self._open_to_the_network(listener.getsockname()[1])
        if path := first_administrator_path():
            self.stderr.write(
                f"\nTo edit questions, first create an administrator with this one-time link:\n  {url}{path}"
            )
        connection.close()
        self._serve(listener)

    def _open_to_the_network(self, port: int) -> None:
        found = (
            ip_address(one.ip) for adapter in ifaddr.get_adapters() for one in adapter.ips if isinstance(one.ip, str)
        )
        addresses = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
        addresses.sort(key=lambda address: not address.startswith("192.168."))  # a home's Wi-Fi, most likely
        settings.ALLOWED_HOSTS += [*addresses, socket.gethostname(), f"{socket.gethostname()}.local"]
        urls = [f"http://{address}:{port}/" for address in addresses]
        settings.LAN_URL = urls[0] if urls else ""
        self.stderr.write(f"  Phones: {' or '.join(urls) or 'this computer is not on a network'}")

    def _serve(self, listener: socket.socket) -> None:
        config = uvicorn.Config(
            "quizshelf.asgi:application",
            interface="asgi3",
            lifespan="off",
            log_level="warning",
            access_log=False,  # addresses hold one-time links
            server_header=False,
            proxy_headers=bool(settings.SITE_URL),
            ws_max_size=_SOCKET_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=5,
            timeout_keep_alive=75,
        )
        config.load()
        gc.freeze()  # what is loaded by now stays, so the collector need not keep looking at it
        gc.set_threshold(100_000)  # an import makes many objects and no cycles
        stopping = Event()
        housekeeping.start(stopping)
        try:
            uvicorn.Server(config).run([listener])
        finally:
            stopping.set()
