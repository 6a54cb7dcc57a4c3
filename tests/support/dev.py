"""Runs `gspc dev` in a process of its own, and talks to it over loopback."""

import http.client
import json
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager


def eventually(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.05)
    return found


def request(port, path, method="GET", **headers):
    """The path is sent as it stands, and no redirect or proxy is followed."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


def stop_polling(page):
    """A request that the end of the server cuts short would fail the test."""
    page.goto("about:blank")


class Dev:
    def __init__(self, process, log):
        self._process, self._log = process, log
        self.port = int(eventually(lambda: re.search(r"http://127\.0\.0\.1:(\d+)/\n", self.printed()))[1])
        self.url = f"http://127.0.0.1:{self.port}/"

    def printed(self):
        printed = self._log.read_text("utf-8", "replace")
        assert self._process.poll() is None, printed
        return printed

    def status(self):
        return json.loads(request(self.port, "/__gspc/status.json").body)

    def settled(self, condition=lambda status: True):
        """The first status, with no build under way, that meets the condition."""
        return eventually(lambda: (status := self.status()) and not status["building"] and condition(status) and status)


@contextmanager
def running_dev(*arguments, cwd):
    """Its log is inside the folder that it watches, where a user might put it too."""
    log = cwd / "dev-output.txt"
    with log.open("wb") as output:
        command = [sys.executable, "-m", "gspc", "dev", *map(str, arguments), "--port", "0"]
        process = subprocess.Popen(command, cwd=cwd, stdout=output, stderr=output)
    try:
        yield Dev(process, log)
        # Windows cannot send Ctrl+C to one process, and a shell starts its background jobs deaf to it.
        if sys.platform != "win32" and signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
    finally:
        process.kill()
        process.wait()
    assert "Traceback" not in log.read_text("utf-8")
