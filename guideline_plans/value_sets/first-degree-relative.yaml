format: 2
id: first-degree-relative
title: First-degree relative
description: A parent, a full sibling or a child. Half, step, foster and adoptive relatives are left out.
codes:
  http://terminology.hl7.org/CodeSystem/v3-RoleCode: [PRN, MTH, FTH, NPRN, NMTH, NFTH, SIB, BRO, SIS, NSIB, NBRO, NSIS,
    TWIN, TWINBRO, TWINSIS, FTWIN, FTWINBRO, FTWINSIS, ITWIN, ITWINBRO, ITWINSIS, CHILD, NCHILD, DAU, SON, DAUC, SONC]
  snomed:
    125678001: First-degree blood relative
    40683002: Parent
    72705000: Mother
    66839005: Father
    65656005: Natural mother
    9947008: Natural father
    375005: Sibling
    27733009: Sister
    70924004: Brother
    73678001: Natural sister
    60614009: Natural brother
    66089001: Daughter
    65616008: Son
