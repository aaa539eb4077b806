"""The tuple types of library/Chart*.cql. See shapes.py."""

FIELDS = {
    # A CodeableConcept. `keys` are system|code in one spelling; `prose` is all its words, in lower case between spaces.
    "Coded": "codings List<System.Code>, keys List<String>, systems List<String>, words List<String>, prose String",
    # A value set, with its `names`, `looks-like` and `unlike` as patterns. What `unlike` says of routes stands apart.
    "Members": "listed System.ValueSet, systems List<String>, names String, looksLike String, unlike String, "
    "unlikeRoutes String, routesLeftOut List<String>",
    "Window": "opens Decimal, isEncounter Boolean",  # one that never opens has no limit
    # `unsure` has the doubts that matter only to some questions: current, tags, rough (it began at some time in `at`)
    # and earlier (it began by then). `diagnosed` is when an encounter's diagnosis was made.
    "Fact": "id String, coded Coded, at When, isCurrent Boolean, tags List<String>, encounter String, "
    "doubts List<String>, reasons List<Coded>, unsure List<String>, diagnosed When, prescribed Prescription",
    # `names` are the product's own, without those of its ingredients. `prior` is the order that this one succeeds.
    "Prescription": "dosages List<FHIR.Dosage>, product FHIR.Medication, names List<String>, prior String",
    "Portion": "size Decimal, kind String",  # so many mg, mL or pieces; or of a strength, the mg in one mL or piece
    # A dose in mg that is under `least` may be that of another ingredient.
    "Content": "strengths List<Portion>, least Decimal",
    # The most that one Dosage gives in a day. One with no step runs beside every step of its order.
    "DoseLine": "id String, step Integer, milligrams Decimal, opens Decimal, closes Decimal, weekdays List<String>",
    # size * 10^power of the base units. Units of one dimension have the same `kind`.
    "UnitSize": "kind Decimal, size Decimal, power Integer",
    # A value in `unit` is value * times / over + plus in the working unit.
    "Scale": "unit UnitSize, times Decimal, over Decimal, plus Decimal",
    "Grade": "word String, span Span",
    "Analyte": "scales List<Scale>, least Decimal, most Decimal, akin UnitSize, grades List<Grade>",
    "Measured": "span Span, scale Integer, hint Span",  # an unusable value has no span
    # An Observation, or with `component` one of its components. Only a sound one can be taken at its word.
    "Observed": "record FHIR.Observation, component FHIR.Observation.Component, id String, mapped Boolean, at When, "
    "sound Boolean",
    "Note": "id String, at When",
    # What one passage of a note says. `written` is the day of the note.
    "Said": "note Note, written Integer, at When, status String, holds Boolean, source Source, part Integer, "
    "historical Boolean, resolved Boolean, hedged Boolean, saysWhen Boolean, amount String, amountUnit String, "
    "copiedFrom String, repeats Boolean",
    "Heard": "said List<Said>, unread List<Note>, windowed Boolean",  # of one finding
}
