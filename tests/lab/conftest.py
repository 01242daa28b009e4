import json

import pytest

from solo.cli import run


@pytest.fixture
def solo(capsys):
    """Run a command that must succeed, and give what it printed: parsed, if it is JSON."""

    def command(*words):
        status, said = run([str(word) for word in words]), capsys.readouterr()
        assert status == 0, said.err
        return json.loads(said.out) if "--json" in words else " ".join(said.out.split())

    return command


@pytest.fixture
def refused(capsys):
    """Run a command that must be refused, and give the one line that says why."""

    def command(*words):
        assert run([str(word) for word in words]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return command


@pytest.fixture
def file(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write
