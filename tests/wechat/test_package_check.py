"""`gspc check --package`, on small folders that each hold one fault."""

import json

import pytest

from gspc.check.package import check_package
from gspc.diagnostics import Diagnostics
from gspc.model.minigame import PLATFORMS, Budgets
from gspc.read.package import read_package
from support.cli import gspc, write_files
from support.projects import Project

MEGABYTE = 1024 * 1024
SMALLEST = {"game.js": "", "game.json": "{}"}
SMALLEST_SIZE = 18 + (12 + len("/game.js")) + (12 + len("/game.json") + 2)
CREATOR_LIKE = {
    "game.js": "require('./web-adapter'); require('src/system.bundle.js'); window.devicePixelRatio; document.body;",
    "web-adapter.js": "for (var key in shims) GameGlobal[key] = shims[key]; require('./missing-on-purpose');",
    "src/system.bundle.js": "(0, eval)(source); fetch(url);",
    "cocos-js/cc.js": "if (SUPPORT_JIT) new Function('a', body); atob(text);",
    "assets/main/index.js": "System.register([], function () { localStorage.getItem('a'); });",
    "assets/main/config.json": '{"uuids": [], "a": 1, "a": 2}',
    "subpackages/levels/game.js": "require('./index.js');",
    "subpackages/levels/index.js": "",
    "cloudfunctions/login/index.js": "require('wx-server-sdk');",
    "game.json": '{"subpackages": [{"name": "levels", "root": "subpackages/levels/"}], "iOSHighPerformance": true}',
    "project.config.json": '{"miniprogramRoot": "./", "cloudfunctionRoot": "./cloudfunctions/", "libVersion": "game"}',
}


def check(folder, files, platform="wechat"):
    """An integer stands for a file of that many bytes."""
    write_files(folder, {name: b"" if isinstance(body, int) else body for name, body in files.items()})
    for name, size in files.items():
        if isinstance(size, int):
            with (folder / name).open("wb") as file:
                file.truncate(size)
    diagnostics = Diagnostics()
    with diagnostics.recover():
        package = read_package(folder, diagnostics)
        check_package(package.upload, package.config, PLATFORMS[platform], Budgets(), diagnostics)
    return list(diagnostics)


def said(diagnostics):
    return [f"{each.severity}: {each.message}" for each in diagnostics]


def with_subpackages(*roots, **more):
    entries = [
        root if isinstance(root, dict) else {"name": f"n{index}", "root": root} for index, root in enumerate(roots)
    ]
    return SMALLEST | {"game.json": json.dumps({"subpackages": entries} | more)}


def test_the_main_package_may_have_4096_kb_as_tencent_counts_and_no_byte_more(tmp_path):
    room = 4096 * 1024 - SMALLEST_SIZE - (12 + len("/图.png".encode()))
    uncounted = {"game.js.map": MEGABYTE, "node_modules/a/b.js": MEGABYTE}
    assert check(tmp_path, SMALLEST | uncounted | {"图.png": room}) == []
    (error,) = check(tmp_path, {"图.png": room + 1})
    assert str(error.message) == "the main package has 4194305 bytes; WeChat takes 4194304"
    assert str(error.notes[0].message) == f"图.png has {room + 1} bytes"


@pytest.mark.parametrize(
    ("entry", "megabytes", "platform", "words"),
    [
        ({}, 29, "wechat", None),
        ({}, 30, "wechat", "in all; WeChat takes 31457280"),
        ({}, 20, "douyin", "in all; Douyin takes 20971520"),
        ({"independent": True}, 4, "wechat", "this independent subpackage has"),
    ],
)
def test_subpackages_count_towards_the_total(tmp_path, entry, megabytes, platform, words):
    config = json.dumps({"subPackages": [{"root": "/big"} | entry]})
    found = check(
        tmp_path, SMALLEST | {"game.json": config, "big/game.js": "", "big/a.bin": megabytes * MEGABYTE}, platform
    )
    assert [words in str(each.message) for each in found] == ([True] if words else [])


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"game.js": ""}, "error: there is no game.json here"),
        ({"game.json": "{}", "Game.js": ""}, "error: the main package has no game.js"),
        (SMALLEST | {"game.json": "{,}"}, "error: "),
        (SMALLEST | {"game.json": "[]"}, "it must be a mapping"),
        (SMALLEST | {"game.json": '{"deviceOrientation": "upright"}'}, 'cannot be "upright"'),
        (SMALLEST | {"game.json": '{"openDataContext": "rank"}'}, 'error: there is no "rank/index.js"'),
        (SMALLEST | {"game.json": '{"workers": {"path": "work"}}'}, 'error: there is no "work/"'),
        (SMALLEST | {"game.json": '{"subpackage": []}'}, 'warning: the key "subpackage" has no effect'),
        (with_subpackages("a/"), 'error: there is no "a/"'),
        (with_subpackages("a") | {"a/b.png": ""}, "error: this subpackage has no game.js"),
        (with_subpackages("./a") | {"a/game.js": ""}, 'error: a root cannot start with "."'),
        (with_subpackages("__wx__a") | {"__wx__a/game.js": ""}, 'error: a root cannot start with "__wx__"'),
        (with_subpackages("__GAME__") | {"__GAME__/game.js": ""}, "error: this root is reserved"),
        (with_subpackages({"name": "__APP__", "root": "a.js"}) | {"a.js": ""}, "error: this name is reserved"),
        (with_subpackages("a", "/a/") | {"a/game.js": ""}, 'error: two subpackages have the root "a/"'),
        (with_subpackages("a/b", "a") | {"a/game.js": "", "a/b/game.js": ""}, "roots cannot nest"),
        (with_subpackages("a.js", {"name": "n0", "root": "b.js"}) | {"a.js": "", "b.js": ""}, 'both named "n0"'),
        (with_subpackages(*(f"{n}.js" for n in range(101))), "the limit is 100"),
        (with_subpackages("a.js", "b.js") | {"a.js": "require('b')", "b.js": ""}, "is in another subpackage"),
        *((SMALLEST | {f"a.{end}": ""}, "error: an upload drops") for end in ("woff2", "otf", "webp", "html", "PNG")),
        (SMALLEST | {"README.md": "", "b.md": "", ".gitignore": ""}, "warning: an upload drops"),
        (SMALLEST | {"game.js": "f('提示')".encode("gbk")}, "error: this file is not UTF-8"),
        (SMALLEST | {"game.json": "{}".encode("utf-16")}, "error: this file is not UTF-8"),
        (SMALLEST | {"a.ogg": ""}, "warning: iOS cannot play Ogg"),
        (SMALLEST | {"a.json": '{"a": NaN}'}, "error: this is not valid JSON"),
        (SMALLEST | {"game.js": "require('./a.json')", "a.json": "1"}, 'error: "require" cannot load JSON'),
        (SMALLEST | {"game.js": "import a from './A'", "a.js": ""}, 'error: "./A" names no script'),
        (SMALLEST | {"game.js": "if (isNode) require('fs')"}, 'warning: "fs" names no script'),
        (SMALLEST | {"game.js": "eval('1')"}, 'error: a minigame may not make code from text with "eval"'),
        (SMALLEST | {"game.js": "new Function('a', 'b')"}, 'error: a minigame may not make code from text with "Func'),
        (SMALLEST | {"game.js": "window.a = 1"}, 'error: a minigame has no "window"'),
        (SMALLEST | {"game.js": "f(`${localStorage.a}`)"}, 'error: a minigame has no "localStorage"'),
        (SMALLEST | {"game.js": "if (typeof window != 'undefined') fetch(a)"}, 'warning: a minigame has no "fetch"'),
        (SMALLEST | {"game.js": "new TextDecoder()"}, 'warning: some phones have no "TextDecoder"'),
        (CREATOR_LIKE | {"assets/main/index.js": "eval(code)"}, "error: a minigame may not make code"),
        (CREATOR_LIKE | {"assets/main/index.js": "fetch(url)"}, 'error: a minigame has no "fetch"'),
    ],
)
def test_it_finds(tmp_path, files, words):
    (found,) = said(check(tmp_path, files))
    assert words in found


@pytest.mark.parametrize(
    "script",
    [
        "// eval(document)\nconst a = 'window', b = /fetch/, c = {document: 1}.document; a.eval(`atob`);",
        "function f(window, {document}) { const fetch = 1; return [window, document, fetch]; }",
        "Function.prototype.call.bind(f); var root = self || Function('return this')(); f.constructor === Function;",
        "if (typeof performance !== 'undefined') performance.now();",
        "GameGlobal.atob = decode; atob(text);",
        "GameGlobal.window = shims; document.createElement('canvas');",
        "function load(require) { require('./bundled'); }",
    ],
)
def test_it_passes(tmp_path, script):
    assert check(tmp_path, SMALLEST | {"game.js": script}) == []


def test_douyin_is_told_of_wechats_spelling_of_the_subpackages(tmp_path):
    files = with_subpackages("a/") | {"a/game.js": ""}
    assert said(check(tmp_path, files, "douyin")) == ['warning: Douyin documents this key as "subPackages"']


def test_it_passes_a_folder_shaped_like_creators(tmp_path):
    assert said(check(tmp_path, CREATOR_LIKE)) == []


def test_each_fault_is_located_in_the_authors_text_even_beside_a_script_that_does_not_parse(tmp_path):
    minified = "var a='😀汉';" + "f(1,2);" * 500 + "document.title"
    files = {"game.js": f"\ufeff// one\r\n{minified}\r\n//# sourceMappingURL=gone.map", "a.js": "'汉';\nlet 汉 = ;"}
    places = [each.location for each in check(tmp_path, SMALLEST | files | {"b.json": '{\n  "a": 1,\n  b}'})]
    assert [(at.path.name, at.line, at.excerpt[at.column - 1 :][:8]) for at in places] == [
        ("a.js", 2, ";"),
        ("b.json", 3, "b}"),
        ("game.js", 2, "document"),
    ]


@pytest.mark.parametrize(
    ("kind", "value"),
    [("file", "Art/Big.webp"), ("folder", "/art"), ("prefix", "bi"), ("suffix", ".WEBP"), ("regexp", "^art/.*p$")]
    + [("glob", value) for value in ("**/*.{webp,psd}", "art/[a-c]i?.*")],
)
def test_what_the_project_leaves_out_of_an_upload_is_not_checked(tmp_path, kind, value):
    files = {f"src/{name}": body for name, body in (SMALLEST | {"art/big.webp": "", "other.otf": ""}).items()}
    config = {"miniprogramRoot": "src/", "packOptions": {"ignore": [{"type": kind, "value": value}]}}
    (error,) = check(tmp_path, files | {"project.config.json": json.dumps(config)})
    assert error.location.path == tmp_path / "src" / "other.otf"


def test_the_command_counts_a_build_as_its_report_does(featured_build):
    target = json.loads((featured_build / "report.json").read_bytes())["targets"]["douyin"]
    result = gspc("check", "--package", featured_build / "douyin")
    for words in ("Douyin", f"{target['mainBytes']:,}  main package", f"{target['bytes']:,}  in all", "theme.m4a"):
        assert words in result.stdout
    assert result.stderr == ""


def test_the_command_takes_budgets_from_flags_and_from_a_project(tmp_path):
    package = write_files(tmp_path / "package", SMALLEST | {"big.png": bytes(500_000)})
    errors = gspc(
        "check", Project(tmp_path / "game").folder, "--package", package, "--main-budget", 1000, status=1
    ).stderr
    for words in ("game.yaml:", "its budget is 500000", "its budget is 1000", "big.png has 500000 bytes"):
        assert words in errors


def test_the_command_points_to_the_folder_that_was_meant(game_build):
    assert 'wechat"?' in gspc("check", "--package", game_build, status=1).stderr
    assert "--package" in gspc("check", "--budget", 1, status=2).stderr
