format: 1
id: pregnancy-status
title: Pregnancy status
description: The question, whose answer is a code. The answers are in pregnancy and no-known-pregnancy. Pregnancy tests
  are left out.
looks-like: [pregnancy status]
codes:
  loinc:
    82810-3: Pregnancy status
    11449-6: Pregnancy status, as reported
