"""The server, the watcher and the addresses of `gspc dev`, each alone."""

import json
import socket
import threading
from contextlib import contextmanager
from pathlib import Path

import click
import pytest
import segno

from gspc.dev import preview, server
from gspc.dev.lan import lan_addresses, likeliest_first, qr_code
from gspc.dev.preview import Preview, Site, Snapshot
from gspc.dev.watch import Watcher
from gspc.diagnostics import BuildError
from gspc.model.options import Options
from support.cli import write_files
from support.dev import eventually, request

FILES = {"phone/index.html": b"<head></head>", "design/a.js": b"a", "design/字 体.woff2": b"b", "design/a.css": b"c"}
SNAPSHOT = Snapshot(Site(FILES, {"phone": "1", "design": "1"}), building=False)


def showing():
    shown = Preview(Path(), Options(), None, force=False)
    shown.show(SNAPSHOT)
    return shown


def serving(port=0):
    return server.serving(showing(), port, lan=False)


@pytest.fixture(scope="module")
def port():
    with serving() as chosen:
        yield chosen


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/phone/?level=2", "text/html; charset=utf-8"),
        ("/design/a.js", "text/javascript; charset=utf-8"),
        ("/design/a.css", "text/css; charset=utf-8"),
        ("/design/%E5%AD%97%20%E4%BD%93.woff2", "font/woff2"),
        ("/__gspc/status.json", "application/json"),
    ],
)
def test_each_file_has_its_type_and_is_never_cached(port, path, kind):
    got, head = request(port, path), request(port, path, "HEAD")
    assert (got.status, got.getheader("Content-Type"), got.getheader("Cache-Control")) == (200, kind, "no-store")
    assert (head.body, head.getheader("Content-Length")) == (b"", str(len(got.body)))


def test_a_short_address_leads_on_with_its_query(port):
    assert request(port, "/?level=2&lang=en").getheader("Location") == "/phone/?level=2&lang=en"
    assert request(port, "/design").getheader("Location") == "/design/"


@pytest.mark.parametrize(
    "path", ["/game.yaml", "/phone/../game.yaml", "/phone/..%5Cgame.yaml", "/__gspc/tsconfig.json", "/design/", "/%00"]
)
def test_nothing_else_is_served(port, path):
    assert request(port, path).status == 404


def test_a_request_must_name_this_machine(port):
    hosts = (f"localhost:{port}", "192.168.1.20:5180", "[::1]:5180", socket.gethostname(), "elsewhere.invalid")
    assert [request(port, "/phone/", Host=host).status for host in hosts] == [200, 200, 200, 200, 403]


def test_it_listens_on_loopback_unless_asked(monkeypatch):
    hosts, listen = [], server._listen
    monkeypatch.setattr(
        server, "_listen", lambda show, host, port: hosts.append(host) or listen(show, "127.0.0.1", port)
    )
    for lan in (False, True):
        with server.serving(showing(), 0, lan=lan):
            pass
    assert hosts == ["127.0.0.1", "0.0.0.0"]


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(port, monkeypatch):
    monkeypatch.setattr(server, "DEFAULT_PORT", port)
    with serving(None) as other:
        assert other != port
        assert request(other, "/phone/").status == 200
    with pytest.raises(BuildError, match=f"another program is using port {port}"), serving(port):
        pass


def test_a_crash_of_the_compiler_is_shown_and_the_last_build_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(preview, "compile_sources", lambda *arguments: {}["oops"])
    shown = Preview(tmp_path, Options(), None, force=False)
    shown.snapshot = SNAPSHOT
    shown.rebuild()
    with server.serving(shown, 0, lan=False) as port:
        [finding] = json.loads(request(port, "/__gspc/status.json").body)["findings"]
        assert (finding["code"], finding["message"]) == ("internal", "gspc itself failed: KeyError('oops')")
        assert request(port, "/design/a.js").body == b"a"


def test_real_networks_come_before_virtual_ones_and_dead_ends_are_left_out():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
        ("docker0", "172.17.0.1"),
        ("Meta Tunnel", "198.18.0.1"),
        ("Ethernet", "169.254.3.4"),
        ("en1", "10.1.2.3"),
        ("Intel(R) Wi-Fi 6", "192.168.1.20"),
    ]
    assert likeliest_first(interfaces) == ["192.168.1.20", "10.1.2.3", "192.168.80.1", "172.17.0.1"]


def test_finding_the_addresses_opens_no_socket_and_asks_no_name_server(monkeypatch):
    for name in ("socket", "getaddrinfo", "gethostbyname", "gethostbyname_ex"):
        monkeypatch.delattr(socket, name)
    assert "127.0.0.1" not in lan_addresses()


def test_both_drawings_of_the_qr_code_have_its_modules():
    url = "http://192.168.1.20:5180/"
    modules = [list(map(bool, row)) for row in segno.make_qr(url, error="l").matrix_iter(border=2)]
    cells = qr_code(url, coloured=True).replace(click.style("  ", bg="black"), "#")
    lines = cells.replace(click.style("  ", bg="bright_white"), ".").split("\n")
    assert [[cell == "#" for cell in line] for line in lines] == modules
    lines = qr_code(url, coloured=False).split("\n")
    assert [[cell not in lit for cell in line] for line in lines for lit in ("█▀", "█▄")][:-1] == modules


@contextmanager
def watching(root):
    """Yields a function that says whether a change would start a build."""
    with Watcher(root, [root / "out"]) as watcher:
        saves = watcher.saves()
        next(saves)

        def notices(change, seconds=10):
            waiting = threading.Thread(target=next, args=(saves,), daemon=True)
            change()
            waiting.start()
            waiting.join(seconds)
            if noticed := not waiting.is_alive():
                return noticed
            write_files(root, {"wake.yaml": "a"})
            return not eventually(lambda: not waiting.is_alive())

        yield notices


def test_saves_are_noticed_wherever_the_sources_are_but_scratch_files_are_not(tmp_path):
    # Hidden folders and "out" count only inside the project.
    root, shared = tmp_path / ".work" / "out" / "game", tmp_path / ".work" / "out" / "brand"
    settings = "{version: 1, id: a, title: a, entry: a, gameplay: a, tokens: {brand: {files: ../brand/a.json}}}"
    write_files(root, {"game.yaml": settings, "specs/a.gsp": "", "levels/a.json": ""})
    write_files(shared, {"a.json": "{}"})
    scratch = (
        "out/a/index.html",
        ".git/index",
        "levels/~$a.xlsx",
        "specs/.a.gsp.swp",
        "specs/a.gsp~",
        "../brand/b.json",
    )
    with watching(root) as notices:
        assert not notices(lambda: write_files(root, dict.fromkeys(scratch, "a")), seconds=0.7)
        for _ in range(2):
            assert notices(lambda: (write_files(shared, {"new": "{}"}) / "new").replace(shared / "a.json"))
        assert notices(lambda: (root / "specs/a.gsp").unlink())
        assert notices(lambda: (root / "levels").rename(root / "关卡"))
