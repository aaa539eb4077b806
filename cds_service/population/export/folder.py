"""An export's private folder, and its saved progress."""

import shutil
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from cds_service.core.files import atomic
from cds_service.errors import InputError


class State(BaseModel):
    version: Literal[1] = 1
    request: str
    job: str | None = None
    time: str | None = None  # the server's, set once every file is here and none reports an error
    finished: bool = False


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self.records, self.messages = path, path / "records", path / "messages"
        self._note = path / "export.json"

    def state(self) -> State | None:
        if not self._note.exists():
            if self.path.exists() and any(self.path.iterdir()):
                raise InputError(f"{self.path} holds files that are not from an export of ours. Choose another --out")
            return None
        try:
            return State.model_validate_json(self._note.read_bytes())
        except ValidationError:
            raise InputError(f"{self._note} is damaged, or of a later version. Delete {self.path}") from None

    def begin(self, request: str) -> State:
        self.path.mkdir(parents=True, exist_ok=True)
        self.path.chmod(0o700)
        self.save(state := State(request=request))
        for each in (self.records, self.messages):
            if each.exists():
                shutil.rmtree(each)
            each.mkdir()
        return state

    def save(self, state: State) -> None:
        with atomic(self._note) as draft:
            draft.write_text(state.model_dump_json(), encoding="utf-8")
