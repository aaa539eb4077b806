file: data/measures/cms347/spec.txt
thresholds: [20 years, 75 years, 40 years, 190 mg/dL, 20 %]
