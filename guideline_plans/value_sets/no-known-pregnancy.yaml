format: 1
id: no-known-pregnancy
title: Not known to be pregnant
description: The answers to pregnancy status that say "not pregnant" or "unknown".
names: [not pregnant, not currently pregnant, unknown]
codes:
  snomed: [60001007, 261665006]
  loinc: [LA26683-5, LA4489-6]
  http://terminology.hl7.org/CodeSystem/v3-NullFlavor: [UNK, ASKU, NASK]
  http://terminology.hl7.org/CodeSystem/data-absent-reason: [unknown, asked-unknown, not-asked]
