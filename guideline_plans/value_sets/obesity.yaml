format: 1
id: obesity
title: Obesity
description: Obesity of any class or cause. Overweight is left out.
looks-like: [obesity, obese]
unlike: [family history, family hx, fh, fhx, screening, risk of, risk for, no history of, history of, non obese]
codes:
  snomed: [414916001, 162864005, 408512008, 238136002, 414915002, 415530009, 443371000124107, 443381000124105,
    819948005, 83911000119104, 190966007, 190965006, 444862003, 722596001, 248311001, 238134004, 788996008, 783549006,
    783556000, 783719006, 785722006, 1187531009]
  icd-10-cm: [E66.0, E66.01, E66.09, E66.1, E66.2, E66.8, E66.81, E66.811, E66.812, E66.813, E66.89, E66.9, Z68.3,
    Z68.30, Z68.31, Z68.32, Z68.33, Z68.34, Z68.35, Z68.36, Z68.37, Z68.38, Z68.39, Z68.4, Z68.41, Z68.42, Z68.43,
    Z68.44, Z68.45]
  icd-9-cm: [278.00, 278.01, 278.03, V85.30, V85.31, V85.32, V85.33, V85.34, V85.35, V85.36, V85.37, V85.38, V85.39,
    V85.41, V85.42, V85.43, V85.44, V85.45]
