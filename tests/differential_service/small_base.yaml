format: 1
id: small
version: "1"
title: A few conditions, with made-up numbers
origin: {method: written, synthetic: true}
age-bands: [0, 50]
value-lists:
  sites:
    chest: {label: chest}
    back: {label: back}
    belly: {label: belly}
    forehead: {label: forehead}
    jaw: {label: jaw}
    neck: {label: neck}
    shoulder: {label: shoulder}
    elbow: {label: elbow}
    wrist: {label: wrist}
    hip: {label: hip}
    thigh: {label: thigh}
    shin: {label: shin}
    knee: {label: knee}
    ankle: {label: ankle}
    heel: {label: heel}
findings:
  cough: {label: cough, question: "Do you have a cough?"}
  fever: {label: fever, question: "Do you have a fever?"}
  wheeze: {label: wheeze, question: "Do you wheeze?"}
  sneezing: {label: sneezing, question: "Do you sneeze?"}
  chills: {label: chills, question: "Do you have chills?"}
  asthma: {label: asthma, question: "Do you have asthma?", history: true, chart: {conditions: {snomed: [195967001]}}}
  pain: {label: pain, question: "Are you in pain?"}
  site: {kind: multiple, label: site of pain, question: "Where is the pain?", parent: pain, values: sites}
  strength: {kind: ordinal, label: strength of pain, question: "How bad is it?", parent: pain, scale: [0, 2], ends: [mild, bad]}
  phlegm:
    kind: categorical
    label: colour of phlegm
    question: What colour is the phlegm?
    parent: cough
    values: {clear: {label: clear}, green: {label: green}}
conditions:
  pneumonia:
    label: Pneumonia
    dangerous: true
    prior: 2
    female: 0.5
    ages: [0.2, 0.8]
    chances: {cough: 0.9, fever: 0.8, wheeze: 0.1, sneezing: 0.05, chills: 0.8, asthma: 0.1, pain: 0.5, site: {chest: 0.9, back: 0.3}, strength: [0.2, 0.3, 0.5], phlegm: {clear: 0.4, green: 0.6}}
  cold:
    label: Common cold
    prior: 5
    female: 0.5
    ages: [0.7, 0.3]
    chances: {cough: 0.7, fever: 0.3, wheeze: 0.05, sneezing: 0.9, chills: 0.1, asthma: 0.1, pain: 0.3, site: {forehead: 0.8}, strength: [0.7, 0.2, 0.1], phlegm: {clear: 0.6, green: 0.4}}
  bronchitis:
    label: Bronchitis
    prior: 3
    female: 0.5
    ages: [0.5, 0.5]
    chances: {cough: 0.95, fever: 0.4, wheeze: 0.7, sneezing: 0.2, chills: 0.1, asthma: 0.3, pain: 0.3, site: {chest: 0.8}, strength: [0.6, 0.3, 0.1], phlegm: {clear: 0.5, green: 0.5}}
