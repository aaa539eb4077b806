"""Time and memory for a chart of 50 unread notes, with every question of every shipped plan asked of each.

    python -m benchmarks.reader_speed [--data ../shared/data]

The clinic notes are generated, and mention the findings often. With the public data, real case reports are timed too.
"""

import argparse
import json
import random
import re
import resource
import statistics
import time
from pathlib import Path

from cds_service.app.site import Site
from cds_service.plan.node_model import Evaluate
from cds_service.reader.local import LocalReader
from cds_service.reader.queue import ReadingQueue
from cds_service.reader.types import Question

NOTES, CHARTS = 50, 3
CLINIC_NOTE = """\
Chief complaint: {routine follow-up|review of results|ankle swelling|tiredness|medication review}.

HPI: {He|She} is a ##-year-old {retired teacher|driver|nurse|farmer} with {CKD stage 3|chronic kidney disease|gout} and
{hypertension|HTN|high blood pressure} for # years, last seen # months ago. Since then {has felt well|has been more
tired than usual|had a cold that settled by itself}. Walks ## minutes on most days and manages the stairs at home. Home
readings average 1##/##. Takes the tablets as prescribed and avoids anti-inflammatory drugs. Denies
{chest pain|dyspnea|fever}, {hematuria|dysuria|blood in the urine}, {nausea|itching|cramps} or
{dizziness|falls} in the last # weeks.
{Was admitted # months ago with AKI after a diarrheal illness, now resolved.|No admissions since the last visit.|Saw the
eye clinic # weeks ago.} Appetite is {good|fair} and weight is ## kg. Sleeps # hours a night.

Past medical history:
- {Type 2 diabetes|T2DM|Prediabetes}, diagnosed # years ago, last HbA1c #.# %
- {Coronary artery disease, # stents|Osteoarthritis of both knees|NSTEMI # years ago}
- {Hyperlipidemia|Hypothyroidism|Reflux}

Family history: {Mother|Father|Sister} {on dialysis|with diabetes|had a stroke} at ##. {Brother|Aunt} with asthma.
Social history: Lives with {spouse|daughter}. Stopped smoking ## years ago. Drinks # units a week.
Medications: lisinopril ## mg daily, atorvastatin ## mg at night, metformin 500 mg twice daily, aspirin 81 mg daily.

Exam: BP 1##/##, pulse ##, afebrile. Comfortable at rest. Heart sounds normal with no murmur. Lungs clear to the bases.
Abdomen soft and not tender, no bruit. {Trace|No|1+} ankle edema. Foot pulses are present.
Labs: Creatinine 1.# mg/dL, eGFR ##, potassium 4.#, bicarbonate 2#, hemoglobin 1#.#. Urinalysis shows {2+ protein|trace
protein|1+ protein}, # white cells and {no casts|no blood}. Ultrasound # months ago: {normal kidneys|cortical thinning}.

Assessment and plan:
1. {CKD 3b|Chronic kidney disease}, {stable|slowly progressing}, eGFR ##. Repeat the blood tests in # months.
2. {Hypertension|HTN}, {at goal|above goal} at 1##/##. Continue lisinopril and keep a log of home readings.
3. {Albuminuria|Proteinuria}, ACR ### mg/g. {Start|Continue} empagliflozin. Sick-day rules were explained.
4. Health maintenance: influenza vaccine given today. Dietitian to advise on salt and potassium.
Return in # months, or sooner for {swelling|breathlessness}, {vomiting|a fall in urine output} or
{hematuria|chest pain}.
"""


def clinic_notes(seed: int) -> list[str]:
    draw = random.Random(seed)
    notes = [
        re.sub(r"\{([^}]*)\}", lambda options: draw.choice(options[1].split("|")), CLINIC_NOTE) for _ in range(NOTES)
    ]
    return [re.sub("#", lambda _: str(draw.randint(2, 9)), note) for note in notes]


def report(queue: ReadingQueue, questions: set[Question], name: str, charts: list[list[str]]) -> None:
    unread, cached = [], []
    for notes in charts:
        jobs = [(question, note) for note in notes for question in questions]
        for times in (unread, *[cached] * 10):
            started = time.perf_counter()
            queue.read(jobs)
            times.append(time.perf_counter() - started)
    words = statistics.mean(len(note.split()) for notes in charts for note in notes)
    seconds = ", ".join(f"{each:.1f}" for each in unread)
    print(f"{NOTES} {name} of {words:.0f} words: {seconds} s; from the cache {1000 * statistics.median(cached):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared/data", help="holds medcalc/")
    parser.add_argument("--model", help="as the site's model setting")
    options = parser.parse_args()

    reader, started = LocalReader(options.model), time.perf_counter()
    reader.read([])
    print(f"importing and loading the model, once a process: {time.perf_counter() - started:.1f} s")
    nodes = [step.node for graph in Site().graphs([]) for step in graph.steps.values()]
    questions = {Question(node.evaluate, node.also) for node in nodes if isinstance(node, Evaluate)}
    queue = ReadingQueue(reader)
    print(f"{len(questions)} questions")
    report(queue, questions, "clinic notes", [clinic_notes(seed) for seed in range(CHARTS)])
    if (cases := options.data / "medcalc/findings.jsonl").is_file():
        texts = list(dict.fromkeys(json.loads(line)["text"] for line in cases.read_text(encoding="utf-8").splitlines()))
        report(
            queue,
            questions,
            "case reports",
            [texts[i : i + NOTES] for i in range(0, len(texts) - NOTES + 1, NOTES)][:CHARTS],
        )
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
