"""Edits to a copied project that do not depend on how its YAML is laid out."""

import yaml


def add_sibling(path, unit, sibling):
    """Puts `sibling` before `unit`, in the one list of children in this GSP file that holds it."""
    units = list(yaml.safe_load_all(path.read_bytes()))
    (children,) = (children for children in _children_lists(units) if unit in children)
    children.insert(children.index(unit), sibling)
    path.write_bytes(yaml.safe_dump_all(units, allow_unicode=True, sort_keys=False).encode())


def _children_lists(value):
    if isinstance(value, dict) and "children" in value:
        yield value["children"]
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _children_lists(item)
