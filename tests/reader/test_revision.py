"""What the readers' revisions follow, and so when cached readings are given up."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cds_service

PRINT = """from cds_service.reader import endpoint, local
print(local.LocalReader().revision, endpoint.EndpointReader("https://llm.example/v1", "one", None).revision)"""


def revisions(root):
    environment = os.environ | {"PYTHONPATH": str(root), "PYTHONDONTWRITEBYTECODE": "1"}
    ran = subprocess.run([sys.executable, "-c", PRINT], cwd=root, env=environment, capture_output=True, check=True)
    return ran.stdout.split()


@pytest.fixture(scope="module")
def installed():
    return revisions(Path(cds_service.__file__).parent.parent)


@pytest.mark.parametrize(
    ("file", "added", "changes"),
    [
        ("passages.py", b"# A comment.\n", [False, False]),
        ("lexicon/other.txt", b"podagra, gouty toe\n", [True, False]),
        ("adapter.safetensors", b" ", [True, False]),
        ("matcher.safetensors", b" ", [True, False]),
        ("types.py", b"READER_VERSION += 1\n", [True, True]),
    ],
)
def test_it_follows_the_weights_the_lexicon_and_the_version_but_not_the_code(installed, tmp_path, file, added, changes):
    shutil.copytree(Path(cds_service.__file__).parent, tmp_path / "cds_service")
    with (tmp_path / "cds_service" / "reader" / file).open("ab") as edited:
        edited.write(added)
    assert [before != after for before, after in zip(installed, revisions(tmp_path), strict=True)] == changes
