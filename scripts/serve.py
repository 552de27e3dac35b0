"""Serves a folder to this computer alone, and opens it in a browser."""

import functools
import http.server
import sys
import threading
import webbrowser

PORT = 8642  # Always the same, since a browser keeps work by address.


def serve(folder: str) -> None:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    try:
        server = http.server.ThreadingHTTPServer(("127.0.0.1", PORT), handler)
    except OSError as error:
        sys.exit(f"Cannot serve on port {PORT}: {error.strerror}.")
    address = f"http://127.0.0.1:{PORT}/"
    print(f"Carom is at {address} until you press Ctrl-C.", flush=True)
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    serve(sys.argv[1])
