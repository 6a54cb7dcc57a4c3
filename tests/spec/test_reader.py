import pytest

from gspc.diagnostics import Diagnostics, did_you_mean
from gspc.documents.schema import builtin_schema
from gspc.spec import check_bound, read_graph, spelling
from gspc.spec.unit import FIELDS
from support.cli import write_files


@pytest.fixture
def read(tmp_path):
    def read(files, folders=None):
        diagnostics = Diagnostics()
        graph = read_graph(write_files(tmp_path, files), diagnostics, folders)
        return graph, list(diagnostics)

    return read


def place(location):
    return f"{location.path.name}:{location.line}:{location.column}"


def places(diagnostic):
    return [place(diagnostic.location), *(place(note.location) for note in diagnostic.notes)]


def ids(units):
    return [unit.id for unit in units]


def test_every_field_is_read(read):
    source = """
        id: 按钮
        title: Next
        type: ui
        context: Goes on.
        resolution: L4
        refines: "no"
        with: [no, {id: 按钮, context: itself}]
        links: [a.png, {path: b.ts, role: source}]
        bind: {text: next}
        owner: art team
        ---
        id: no
    """
    graph, found = read({"ui/a.gsp": source})
    unit = graph.units["按钮"]
    assert found == []
    assert (unit.title, unit.type, unit.context, unit.resolution) == ("Next", "ui", "Goes on.", 4)
    assert [(entry.id, entry.note) for entry in unit.related] == [("no", None), ("按钮", "itself")]
    assert [(link.path, link.role) for link in unit.links] == [("a.png", None), ("b.ts", "source")]
    assert (unit.bind.value, unit.file, graph.units["no"].resolution) == ({"text": "next"}, "ui/a.gsp", None)
    assert ids(graph.lineage("按钮")) == ["no", "按钮"]


@pytest.mark.parametrize(
    ("line", "column", "words"),
    [
        ("refines: [b]", 1, '"refines" is a list; it must be text'),
        ("resolution: L6", 13, '"resolution" cannot be "L6"'),
        ("with: b", 7, "it must be a list"),
        ("with: [{context: x}]", 8, 'lacks "id"'),
        ("with: [[b]]", 8, '"with[0]"'),
        ("links: [{path: a, role: sauce}]", 25, 'cannot be "sauce"'),
        ("bind: [a]", 1, "it must be a mapping"),
    ],
)
def test_a_faulty_field_is_reported_once_at_its_place(read, line, column, words):
    _, [found] = read({"a.gsp": f"id: a\n{line}\n", "b.gsp": "id: b\nwith: [a]"})
    assert (found.code, places(found)) == ("schema", [f"a.gsp:2:{column}"])
    assert words in str(found.message)


@pytest.mark.parametrize("source", ["context: x", "id: ''", "id: [a]", "- id: a", "just words"])
def test_a_unit_needs_a_text_id(read, source):
    graph, found = read({"a.gsp": source})
    assert (graph.units, [item.code for item in found]) == ({}, ["schema"])


def test_a_syntax_error_does_not_cascade_or_hide_other_files(read):
    _, found = read({"a.gsp": "id: a\nwith: [b", "b.gsp": "id: b\nwith: [a, nowhere]"})
    assert [(item.code, item.location.path.name) for item in found] == [("syntax", "a.gsp"), ("spec-missing", "b.gsp")]


def test_duplicates_show_every_place(read):
    _, [found] = read({"a.gsp": "id: x\n---\nid: x", "b.gsp": "id: x"})
    assert (found.code, places(found)) == ("spec-duplicate", ["a.gsp:1:5", "a.gsp:3:5", "b.gsp:1:5"])


def test_a_refines_cycle_shows_its_members_but_not_what_leads_into_it(read):
    parents = {"a": "b", "b": "c", "c": "d", "d": "b", "e": "e"}
    graph, found = read({f"{id}.gsp": f"id: {id}\nrefines: {parent}" for id, parent in parents.items()})
    assert [places(item) for item in found] == [["b.gsp:2:10", "c.gsp:2:10", "d.gsp:2:10"], ["e.gsp:2:10"]]
    assert "b → c → d → b" in str(found[0].message)
    assert ids(graph.lineage("a")) == ["d", "c", "b", "a"]


@pytest.mark.parametrize("written", ["ui.buton.next", "UI.BUTTON.NEXT", "ui.button.nxet", "ui_button_next"])
def test_a_missing_id_gets_a_suggestion(read, written):
    _, [found] = read({"a.gsp": f"id: ui.button.next\n---\nid: page\nwith: [{{id: {written}}}]"})
    assert (places(found), str(found.help)) == (["a.gsp:4:13"], 'did you mean "ui.button.next"?')


def test_a_full_width_comma_between_ids_is_named(read):
    _, [found] = read({"a.gsp": "id: a\nwith: [a，b]\n---\nid: b"})
    assert "full-width" in str(found.help)


def test_suggestions_for_many_missing_ids_compare_few_pairs(read, monkeypatch):
    compared = []

    def counting(name, choices, otherwise=None):
        compared.extend(choices)
        return did_you_mean(name, choices, otherwise)

    monkeypatch.setattr(spelling, "did_you_mean", counting)
    units = (f"id: unit.{number}.main\nwith: [unit.{number}.mian, q{number}]" for number in range(400))
    _, found = read({"a.gsp": "\n---\n".join(units)})
    assert [str(item.help) for item in found[::2]] == [f'did you mean "unit.{number}.main"?' for number in range(400)]
    assert len(compared) < 10 * len(found)


def test_a_misspelt_field_is_a_warning(read):
    _, [found] = read({"a.gsp": "id: a\nrefine: b\nauthor: me"})
    assert (found.severity, places(found), str(found.help)) == ("warning", ["a.gsp:2:1"], 'did you mean "refines"?')


def test_a_chain_longer_than_pythons_stack(read):
    chain = (f"id: u{number}\nresolution: L4\nrefines: u{number + 1}" for number in range(3000))
    graph, found = read({"a.gsp": "\n---\n".join([*chain, "id: u3000\nbind: {}"])})
    diagnostics = Diagnostics()
    check_bound(graph, ["u0"], diagnostics)
    assert (found, list(diagnostics), len(graph.lineage("u0")), len(graph.reach(["u0"]))) == ([], [], 3001, 3001)


FILES = {"top.gsp": "id: top", "specs/a.GSP": "id: a", "specs/in/b.gsp": "id: b", ".git/c.gsp": "id: hidden"}


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({}, ["a", "b", "top"]),
        ({"gsp.manifest": "# nothing yet"}, ["a", "b", "top"]),
        ({"game.yaml": "id: game"}, ["a", "b"]),
        ({"game.yaml": "id: game", "gsp.manifest": "scan: ['specs\\in']"}, ["b"]),
        ({"gsp.manifest": "scan: [specs/in, ./specs/, specs/../specs]"}, ["a", "b"]),
    ],
)
def test_which_folders_are_scanned(read, more, expected):
    graph, found = read(FILES | more)
    assert (list(graph.units), found) == (expected, [])


def test_the_caller_may_choose_the_folders(read, tmp_path):
    assert [unit.file for unit in read(FILES, [tmp_path / "specs/in"])[0].units.values()] == ["specs/in/b.gsp"]


def test_the_manifest_is_read(read):
    source = "gspVersion: 0.10\nproject: p\nentry: a\nstageRules: {implement: {minResolution: L1}}"
    manifest = read(FILES | {"gsp.manifest": source})[0].manifest
    assert (manifest.project, manifest.entry) == ("p", ("a",))
    assert (manifest.stages["implement"], manifest.stages["release"]) == (1, 5)


@pytest.mark.parametrize(
    ("source", "code", "help"),
    [
        ("scan: [spec]", "spec-scan", 'did you mean "specs"?'),
        ("entry: [topp]", "spec-missing", 'did you mean "top"?'),
        ("stageRules: {bind: {minResolution: 4}}", "schema", "use one of: L0, L1, L2, L3, L4, L5"),
        ("types: [quest]", "spec-type", 'did you mean "quest"?'),
    ],
)
def test_manifest_faults(read, source, code, help):
    _, [found] = read(FILES | {"top.gsp": "id: top\ntype: qeust", "gsp.manifest": source})
    assert (found.code, str(found.help), found.location.line > 0) == (code, help, True)


def test_a_bind_leads_to_the_units_it_uses_and_to_no_others(read):
    page = """
        id: page
        bind:
          text: never
          target: never
          children: [a, {children: [b, unknown]}, {use: c, text: never}, {item: d}, {item: {use: e}}]
          motion: [{target: f}]
    """
    graph, found = read({"page.gsp": page} | {f"{id}.gsp": f"id: {id}" for id in [*"abcdef", "never"]})
    assert (ids(graph.reach(["page"])), found) == (["page", *"abcdef"], [])
    assert list(graph.distances(["page"], without={"bind"})) == ["page"]


def test_only_a_reachable_unit_that_claims_too_much_is_unbound(read):
    units = [
        "id: page\nresolution: L4\nbind: {children: [claims]}\nwith: [heir, linked, modest]",
        "id: claims\nresolution: L5",
        "id: heir\nresolution: L4\nrefines: page",
        "id: linked\nresolution: L4\nlinks: a.ts",
        "id: modest\nresolution: L3",
        "id: unreached\nresolution: L4",
    ]
    diagnostics = Diagnostics()
    check_bound(read({"a.gsp": "\n---\n".join(units)})[0], ["page"], diagnostics)
    assert [(item.code, places(item)) for item in diagnostics] == [("spec-unbound", ["a.gsp:7:13"])]


def test_the_reader_knows_each_field_of_the_schema():
    assert set(FIELDS) == builtin_schema("gsp")["properties"].keys()
