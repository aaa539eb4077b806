# A language model wrote these conditions, grades, codes and words. No clinician has reviewed them.
# The format is in docs/reference/knowledge-base.md.
format: 2
id: primary-care
version: "1"
title: Primary and emergency care, in adults and children
origin: {method: written, model: Claude (Anthropic), synthetic: true}

# These were set on the tuning stories of benchmarks/stories.
doubts: {wrong: 0.005, unknown: 0.1, likeness: 0.4, stray: 0.02, told: 0.75}
presets:
  triage: {threshold: 0.7, most-questions: 8, excluded: 0.01, no-fit: 0.9, least-gain: 0.02}
  balanced: {threshold: 0.8, most-questions: 15, excluded: 0.002, no-fit: 0.9, least-gain: 0.01}
  safety-critical: {threshold: 0.9, most-questions: 30, excluded: 0.0005, no-fit: 0.95, least-gain: 0.003}

measures:
  temperature: {Cel: [25, 45], degF: [77, 113]}
  heart rate: {/min: [20, 300]}
  respiratory rate: {/min: [2, 90]}
  systolic blood pressure: {mmHg: [40, 300]}
  oxygen saturation: {"%": [50, 100]}
  glucose: {mg/dL: [20, 2000], mmol/L: [0.5, 45]}
  hemoglobin: {g/dL: [2, 22], g/L: [23, 220]}
  body mass index: {kg/m2: [10, 90]}

include:
  - primary-care/findings/general.yaml
  - primary-care/findings/course.yaml
  - primary-care/findings/airway.yaml
  - primary-care/findings/eyes.yaml
  - primary-care/findings/chest.yaml
  - primary-care/findings/abdomen.yaml
  - primary-care/findings/pelvis.yaml
  - primary-care/findings/nerves.yaml
  - primary-care/findings/mind.yaml
  - primary-care/findings/limbs.yaml
  - primary-care/findings/skin.yaml
  - primary-care/findings/history.yaml
  - primary-care/conditions/ear-nose-throat.yaml
  - primary-care/conditions/respiratory.yaml
  - primary-care/conditions/cardiology.yaml
  - primary-care/conditions/gastroenterology.yaml
  - primary-care/conditions/urology.yaml
  - primary-care/conditions/gynaecology.yaml
  - primary-care/conditions/neurology.yaml
  - primary-care/conditions/ophthalmology.yaml
  - primary-care/conditions/musculoskeletal.yaml
  - primary-care/conditions/dermatology.yaml
  - primary-care/conditions/paediatrics.yaml
  - primary-care/conditions/infection.yaml
  - primary-care/conditions/general-medicine.yaml
  - primary-care/conditions/psychiatry.yaml
  - primary-care/chart.yaml
