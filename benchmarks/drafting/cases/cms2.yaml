file: data/measures/cms2/spec.txt
thresholds: [12 years, 14 days, 2 days, 17 years, 18 years]
