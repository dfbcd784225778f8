import pytest

from kart.packs import check_pack
from kart.text import Problem, catalogue


class Author:
    """Saves a pack in a folder of its own and has it checked."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()

    def save(self, content, name="pack.yaml"):
        file = self.folder / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def load(self, content, name="pack.yaml"):
        return check_pack(self.save(content, name)).pack

    def warnings(self, content=None):
        warnings = check_pack(self._path(content)).warnings
        assert all(catalogue("de")(warning) != catalogue("en")(warning) for warning in warnings)
        return [catalogue("en")(warning) for warning in warnings]

    def refusals(self, content=None):
        """Of `content`, or of the folder as a whole."""
        with pytest.raises(Problem) as refused:
            check_pack(self._path(content))
        english, german = (refused.value.text(catalogue(code)).split("\n") for code in ("en", "de"))
        assert all(one != other for one, other in zip(english, german, strict=True))
        return english

    def _path(self, content):
        return self.folder if content is None else self.save(content)


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path / "mine")
