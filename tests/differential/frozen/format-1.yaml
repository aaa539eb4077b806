# A knowledge base as format 1 was released. Never edit it. Its numbers are made up.
format: 1
id: small
version: "1"
title: Three conditions
origin: {method: written, credit: nobody, synthetic: true}
age-bands: [0, 50]
leak: 0.001
value-lists:
  sites:
    head: {label: head, column: V_1}
    chest: {label: chest, names: [thorax], column: V_2}
    arm: {label: arm, column: V_3}
findings:
  fever: {label: fever, question: "Do you have a fever?", names: [pyrexia], column: E_1}
  smoker: {label: smoking, question: "Do you smoke?", history: true, column: E_2}
  pain: {label: pain, question: "Are you in pain?", column: E_3}
  site: {kind: multiple, label: site, question: "Where?", parent: pain, values: sites, column: E_4, blank: V_0}
  strength:
    {kind: ordinal, label: strength, question: "How bad?", parent: pain, scale: [0, 2], ends: [mild, bad], column: E_5}
  skin:
    kind: categorical
    label: skin colour
    question: How does your skin look?
    column: E_6
    values: {usual: {label: usual}, pale: {label: pale}, red: {label: red}}
conditions:
  flu:
    label: Influenza
    column: Grippe é
    codes: {icd-10: J11.1}
    specialties: [primary care]
    prior: 6
    female: 0.5
    ages: [0.8, 0.2]
    findings: [fever, smoker, pain, site, strength, skin]
    chances:
      {fever: 0.9, smoker: 0.2, pain: 0.5, site: {head: 0.8, chest: 0.1, arm: 0.2}, strength: [0.5, 0.4, 0.1],
       skin: {usual: 0.5, pale: 0.1, red: 0.4}}
  infarct:
    label: Heart attack
    dangerous: true
    prior: 1
    female: 0.3
    ages: [0.1, 0.9]
    chances:
      {fever: 0.1, smoker: 0.6, pain: 0.9, site: {head: 0.05, chest: 0.9, arm: 0.5}, strength: [0.1, 0.2, 0.7],
       skin: {usual: 0.3, pale: 0.6, red: 0.1}}
  migraine:
    label: Migraine
    prior: 3
    female: 0.75
    ages: [0.7, 0.3]
    chances:
      {fever: 0.2, smoker: 0.3, pain: 0.95, site: {head: 0.95, chest: 0.02, arm: 0.02}, strength: [0.1, 0.4, 0.5],
       skin: {usual: 0.6, pale: 0.3, red: 0.1}}
