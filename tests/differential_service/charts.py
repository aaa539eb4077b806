"""Charts with and without a current complaint."""

from tests.support.fhir import AS_OF, condition, observation, patient

COUGH = "I have a cough and a fever"
ASTHMA = "195967001"


def complaining(words=COUGH, **fields):
    return [patient(), condition(ASTHMA, id="asthma"), observation("8661-1", AS_OF, valueString=words, **fields)]


def well():
    return [patient(), condition(ASTHMA), observation("8661-1", "2025-01-10", valueString=COUGH)]
