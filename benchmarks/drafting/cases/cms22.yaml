file: data/measures/cms22/spec.txt
thresholds: [18 years]
