"""`careguard serve`."""

import argparse
import errno
import gc
import logging
import signal
import socket
import sys

from careguard.cli.options import add_settings, settings_from
from careguard.errors import CareGuardError, SettingsError

_FINISHING_SECONDS = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="default 127.0.0.1; beyond this machine, set CAREGUARD_API_KEYS"
    )
    parser.add_argument(
        "--port", type=int, default=8000, metavar="N", help="default 8000; 0 takes a free one"
    )
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from careguard.server.access import is_loopback

    settings = settings_from(args)
    if not settings.api_keys and not is_loopback(args.host):
        raise SettingsError(
            f"Other machines can reach '{args.host}'. Set CAREGUARD_API_KEYS, or serve on 127.0.0.1."
        )
    if not 0 <= args.port <= 65_535:
        raise SettingsError("The port must be from 0 to 65535.")
    # Bound now, so that a busy port fails at once. Nothing connects until uvicorn listens on it.
    with _bound(args.host, args.port) as listener:
        import uvicorn
        from sse_starlette.sse import AppStatus

        from careguard.guard import Guard
        from careguard.server.app import create_app

        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        logging.getLogger("careguard.server").setLevel(logging.INFO)
        with Guard(settings=settings) as guard:
            config = uvicorn.Config(
                create_app(guard),
                log_config=None,
                access_log=False,  # It would hold ids. The gate logs each request without them.
                server_header=False,
                ws="none",
                timeout_keep_alive=75,
                timeout_graceful_shutdown=_FINISHING_SECONDS,
            )
            guard.warm()
            gc.freeze()  # Otherwise each full collection walks the knowledge base, in the middle of a turn.
            listener.listen(config.backlog)
            host = f"[{args.host}]" if ":" in args.host else args.host
            url = f"http://{host}:{listener.getsockname()[1]}"
            print(
                f"Patient page {url}/  Review console {url}/review  API {url}/openapi.json", file=sys.stderr
            )
            AppStatus.enable_automatic_graceful_drain = False  # It would cut streams off at the first signal.
            # uvicorn raises the signal again once it has stopped, and the guard must still get to close.
            signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
            uvicorn.Server(config).run([listener])
    return 0


def _bound(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns Nagle's delay off only where the protocol is named.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        advice = " Choose another with --port." if error.errno == errno.EADDRINUSE else ""
        raise CareGuardError(f"Cannot listen on {host}, port {port}: {error.strerror}.{advice}") from None
    return listener
