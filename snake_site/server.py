"""Serves a site from memory, so that no other file can be reached."""

import argparse
import errno
import gzip
import socket
import sys
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from threading import Thread

from snake_site import Site, SiteError

# The content types are listed here because the system's table is wrong on some Windows machines.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
COMPRESSED_ALREADY = (".png", ".zip")


class Server(ThreadingHTTPServer):
    """An HTTP server for the site that the `site` callback returns."""

    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # Windows would share a busy port.

    def __init__(
        self, address: tuple[str, int], site: Callable[[], Site], handler: type["Handler"]
    ) -> None:
        super().__init__(address, handler)
        self.site = site

    def server_bind(self) -> None:
        """Bind the socket without HTTPServer's name lookup, which can take 30 s on macOS."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def handle_error(self, request: object, client_address: object) -> None:
        """Print a request's exception in one line, unless the client merely disconnected."""
        if not isinstance(sys.exception(), ConnectionError):
            print(f"snake: {sys.exception()}", file=sys.stderr)


class Handler(BaseHTTPRequestHandler):
    """Answers GET and HEAD requests with the site's files."""

    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    @property
    def file_name(self) -> str:
        name = self.path.partition("?")[0].removeprefix("/")
        return name + "index.html" if name == "" or name.endswith("/") else name

    def do_GET(self) -> None:
        """Send the requested file, gzipped if the client accepts that, or an error page."""
        try:
            body = self.server.site().get(self.file_name)
        except SiteError as error:
            self.send_error(500, "The site could not be built", str(error))
            return
        if body is None:
            self.send_error(404)
            return
        suffix = PurePosixPath(self.file_name).suffix
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(suffix, "text/plain; charset=utf-8"))
        self.send_header("Cache-Control", self.cache_control())
        if "gzip" in self.headers.get("Accept-Encoding", "") and suffix not in COMPRESSED_ALREADY:
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.send_body(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def cache_control(self) -> str:
        """Return the Cache-Control header. A file with a hash in its name is cached for a year."""
        is_hashed = self.file_name.count(".") > 1
        return "max-age=31536000, immutable" if is_hashed else "no-cache"

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Do nothing, so that requests are not logged."""


@lru_cache(maxsize=64)
def gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


def add_options(parser: argparse.ArgumentParser, default_port: int) -> None:
    """Add the --port, --lan and --no-browser options to a parser."""
    parser.add_argument("--port", type=int, default=default_port, metavar="N", help="%(default)s")
    parser.add_argument("--lan", action="store_true", help="let a phone on your network play")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def serve(site: Callable[[], Site], options: argparse.Namespace) -> None:
    """Serve the site until Ctrl+C, after printing its address and optionally opening a browser."""
    try:
        server = Server(("0.0.0.0" if options.lan else "127.0.0.1", options.port), site, Handler)
    except OverflowError:
        raise SiteError(f"port {options.port} is not between 0 and 65535") from None
    except OSError as error:
        reason = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise SiteError(f"port {options.port} {reason}; pick another with --port") from None
    address = f"http://127.0.0.1:{server.server_port}/"
    if options.lan:
        _print_lan_address(server.server_port)
    print(f"Snake is at {address} (Ctrl+C stops it)", flush=True)
    if not options.no_browser:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def _print_lan_address(port: int) -> None:
    from snake_site import qr  # Only --lan needs segno.

    try:
        address = f"http://{_lan_address()}:{port}/"
    except OSError:
        print("This machine seems to be on no network, so a phone cannot reach it.")
        return
    print(f"On a phone on the same network, open {address}")
    qr.make(address, micro=False).terminal(compact=True, border=2)


def _lan_address() -> str:
    # Connecting a UDP socket sends nothing: it only asks which interface is the way out.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
