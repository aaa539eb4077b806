"""Counts how many of the codes of VSAC's value sets the shipped ones have, by code or by name.

Run: python -m benchmarks.value_sets FOLDER, with the folder that benchmarks.measures takes.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cds_service.app.site import Site
from cds_service.core.code_systems import code_key, system_name
from cds_service.core.codes import Concept, Match
from cds_service.core.set_names import set_id
from cds_service.terminology.imported import Imported
from cds_service.terminology.importing import import_files

COUNTERPARTS = {
    "diabetes": "2.16.840.1.113883.3.464.1003.103.12.1001",
    "hiv": "2.16.840.1.113883.3.464.1003.120.12.1003",
    "hypertension": "2.16.840.1.113883.3.600.263",
    "antihypertensive": "2.16.840.1.113883.3.526.1577",
    "obesity": "2.16.840.1.113762.1.4.1047.502",
    "cardiovascular-disease": "2.16.840.1.113762.1.4.1047.46",
}


def main(folder: Path) -> None:
    with TemporaryDirectory() as site:
        import_files(Imported(Path(site)), sorted(folder.glob("*/value_sets")))
        sets = Site(Path(site)).value_sets
        for name, oid in COUNTERPARTS.items():
            theirs = sets[str(set_id(oid))]
            for system, codes in theirs.codes.items():
                concepts = [Concept((code_key(system, code),), (label,)) for code, label in codes.items()]
                lacking = [each.name for each in concepts if sets[name].match(each) is not Match.YES]
                found = f"{len(codes) - len(lacking)} of {len(codes)} in {system_name(system)}"
                print(f"{name}, against {theirs.title}: {found}")
                print("".join(f"  lacks {each}\n" for each in lacking), end="")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
