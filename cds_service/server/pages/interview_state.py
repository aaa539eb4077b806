"""All that a page of the interview shows, beyond the chart. The browser carries it, encrypted."""

import zlib
from dataclasses import dataclass, replace

import orjson
from cryptography.fernet import Fernet, InvalidToken

from cds_service.core.evidence import Evidence
from cds_service.differential.dialogue import Dialogue, Turn


@dataclass(frozen=True)
class State:
    dialogue: Dialogue
    words: str = ""  # in the text field, and not read yet
    restored: bool = False  # whether an undo put them there
    ticked: tuple[str, ...] = ()
    editing: str = ""  # the finding, AGE or SEX that is being corrected
    problem: str = ""
    status: int = 200


class Envelope:
    """`key` is 32 bytes in URL-safe base64, as a `Signer` signs."""

    def __init__(self, key: str) -> None:
        self._cipher = Fernet(key + "=")

    def seal(self, state: State) -> str:
        """Nothing of the chart is in it but the age and sex."""
        said = Dialogue(state.dialogue.age, state.dialogue.sex, turns=tuple(map(_lean, state.dialogue.turns)))
        packed = zlib.compress(orjson.dumps(vars(state) | {"dialogue": said.to_json()}), 9)
        return self._cipher.encrypt(packed).decode()

    def open(self, sealed: str, start: Dialogue, seconds: float) -> State | None:
        """None if it was changed, is for another key, or was sealed longer ago than that."""
        try:
            packed = self._cipher.decrypt(sealed.encode(), int(seconds))
        except InvalidToken:
            return None
        stored = orjson.loads(zlib.decompress(packed))
        said = Dialogue.from_json(stored["dialogue"])
        dialogue = replace(start, age=said.age, sex=said.sex, turns=said.turns)
        return State(**stored | {"dialogue": dialogue, "ticked": tuple(stored["ticked"])})


def _lean(turn: Turn) -> Turn:
    """Without the positions of its quotes, which no page shows and which hardly compress."""
    answers = (
        replace(
            answer, evidence=tuple(Evidence(each.reference, each.label, quote=each.quote) for each in answer.evidence)
        )
        for answer in turn.answers
    )
    return turn._replace(answers=tuple(answers))
