file: data/measures/cms69/spec.txt
thresholds: [18 years, 65 years, 18.5 kg/m2, 25 kg/m2]
