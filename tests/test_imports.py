"""Imports run one way, towards the engine."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# A layer may import those below it.
LAYERS = ("cli", "ui", "game", "bots", "replay", "packs", "text", "engine")
# Single modules, each at the height of the highest layer that it may import.
MODULES = {
    "__main__": "cli",
    "seating": "packs",
    "settings": "packs",
    "names": "text",
    "glyphs": "engine",
    "lineup": "engine",
    "paths": "engine",
    "language": "engine",
    "bootstrap": "engine",
    "version_check": "engine",
    "windows": "engine",
    "__init__": "engine",
}
HEIGHT = {layer: -depth for depth, layer in enumerate(LAYERS)}
HEIGHT |= {module: HEIGHT[layer] for module, layer in MODULES.items()}
BEFORE_INSTALLATION = {"__init__", "version_check", "bootstrap", "language", "windows"}


def imported_parts(source):
    """`ui` for anything in `kart.ui`, and `yaml` for anything in `yaml`: ours and the others."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would hide from this test"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    paths = [name.split(".") for name in names if name != "kart.__version__"]
    ours = {path[1] for path in paths if path[0] == "kart"}
    return ours, {path[0] for path in paths} - {"kart"} - sys.stdlib_module_names


@pytest.fixture(scope="module")
def sources():
    """Each file with its part of the package, our parts that it imports, and the libraries."""
    files = {file.relative_to(ROOT): file for file in (ROOT / "kart").rglob("*.py")}
    return [
        (name.as_posix(), name.parts[1].removesuffix(".py"), *imported_parts(file.read_bytes()))
        for name, file in files.items()
    ]


def test_imports_are_found_in_every_spelling():
    source = "import os, kart.ui.app\nfrom kart import paths\ndef f():\n from pygame.font import X"
    assert imported_parts(source) == ({"ui", "paths"}, {"pygame"})


def test_every_part_has_its_place(sources):
    assert {part for _, part, _, _ in sources} == set(HEIGHT)


def test_nothing_imports_a_layer_above_its_own(sources):
    upwards = [
        (file, other)
        for file, part, ours, _ in sources
        for other in ours
        if HEIGHT[other] > HEIGHT[part]
    ]
    assert upwards == []


@pytest.mark.parametrize("parts", [{"engine"}, BEFORE_INSTALLATION], ids=["engine", "bootstrap"])
def test_stands_on_the_standard_library_alone(sources, parts):
    needs = [(ours - parts) | libraries for _, part, ours, libraries in sources if part in parts]
    assert set.union(*needs) == set()


def test_only_the_ui_imports_pygame(sources):
    importers = {part for _, part, _, libraries in sources if libraries & {"pygame", "pygame_gui"}}
    assert importers == {"ui"}
