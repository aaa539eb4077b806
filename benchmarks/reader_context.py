"""The baseline: medspacy's ConText with its default rules. Run by reader_accuracy.py, in medspacy's own environment.

Reads JSON Lines of {"finding", "text"} and, for each, prints the attributes of every mention of the finding's name.
"""

import json
import re
import sys

import medspacy
from loguru import logger
from spacy.util import filter_spans

ATTRIBUTES = ("is_negated", "is_uncertain", "is_historical", "is_hypothetical", "is_family")


def main() -> None:
    logger.remove()
    nlp = medspacy.load(medspacy_enable=["medspacy_pyrush", "medspacy_context"])
    for row in map(json.loads, sys.stdin):
        name = r"\s+".join(map(re.escape, row["finding"].split()))
        spans = [found.span() for found in re.finditer(rf"(?<!\w){name}(?:e?s)?(?!\w)", row["text"], re.IGNORECASE)]
        spans += [
            tuple(span) for span in row["spans"] if not any(span[0] < end and start < span[1] for start, end in spans)
        ]
        if not spans:
            print("[]")
            continue
        document = nlp.get_pipe("medspacy_pyrush")(nlp.make_doc(row["text"]))
        mentions = [document.char_span(*span, label="FINDING", alignment_mode="expand") for span in sorted(spans)]
        document.ents = filter_spans([mention for mention in mentions if mention is not None])
        nlp.get_pipe("medspacy_context")(document)
        print(json.dumps([[name for name in ATTRIBUTES if getattr(entity._, name)] for entity in document.ents]))


if __name__ == "__main__":
    main()
