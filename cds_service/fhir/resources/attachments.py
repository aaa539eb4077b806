"""The text of an attachment's data. It is kept between calls, as taking a PDF apart costs more than the rest of one."""

import base64
import re
import threading
from concurrent.futures import Future
from functools import lru_cache

from cds_service.errors import UnreadableError
from cds_service.text.notes import extract_text
from cds_service.text.ocr import ScanError

_MOST_WAITING = 64  # scans
_room, _turn = threading.Semaphore(_MOST_WAITING), threading.Lock()


def text_of(data: str, content_type: str, *, wait: bool) -> str:
    """A scan is recognised in the background. Unless the caller can `wait`, it is unread until that is done."""
    text = _text(data, content_type, scans=False)
    if isinstance(text, ScanError):
        recognised = _recognition(data, content_type)
        if not (wait or recognised.done()):
            raise UnreadableError("it is a scan, which is being read. Open the chart again in a moment")
        text = recognised.result()
    if isinstance(text, UnreadableError):
        raise UnreadableError(*text.args)
    return text


@lru_cache(maxsize=512)
def _recognition(data: str, content_type: str) -> Future[str | UnreadableError]:
    if not _room.acquire(blocking=False):
        raise UnreadableError("too many scans are waiting to be read. Open the chart again in a few minutes")
    future = Future[str | UnreadableError]()

    def work() -> None:
        with _turn:
            text = _text(data, content_type, scans=True)
        _room.release()
        future.set_result(text)

    threading.Thread(target=work, name="scan-reader", daemon=True).start()
    return future


@lru_cache(maxsize=512)
def _text(data: str, content_type: str, *, scans: bool) -> str | UnreadableError:
    *groups, last = "".join(map(str.strip, data.splitlines())).split()
    if any(len(each) % 4 for each in groups):  # these are words, and not base64
        raise ValueError
    packed = "".join(groups) + last
    document = base64.b64decode(packed + "=" * (-len(packed) % 4), b"-_", validate=True)
    try:
        text = extract_text(document, content_type, scans=scans)
    except UnreadableError as error:
        return type(error)(*error.args)  # without its traceback, which would keep the document
    return text if text.isascii() or re.search("[A-Za-z]{2}", text) else UnreadableError("it holds no English word")
