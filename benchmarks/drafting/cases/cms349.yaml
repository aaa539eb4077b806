file: data/measures/cms349/spec.txt
thresholds: [15 years, 65 years, 66 years]
