# Hospice and palliative care, as CMS's quality measures define them. The numbers are the OIDs of VSAC's value sets.
format: 2

value-sets:
  cms-inpatient: {title: Hospital stay, vsac: 2.16.840.1.113883.3.666.5.307}
  cms-hospice-discharge: {title: Discharge to hospice care, codes: {snomed: [428361000124107, 428371000124100]}}
  cms-hospice-visit: {title: Hospice visit, vsac: 2.16.840.1.113883.3.464.1003.1003}
  cms-hospice-care: {title: Hospice care, vsac: 2.16.840.1.113883.3.526.3.1584}
  cms-hospice-diagnosis: {title: Hospice diagnosis, vsac: 2.16.840.1.113883.3.464.1003.1165}
  cms-hospice-question: {title: Hospice care assessment, codes: {loinc: [45755-6]}}
  cms-yes: {title: "Yes", codes: {snomed: [373066001]}}
  cms-palliative-visit: {title: Palliative care visit, vsac: 2.16.840.1.113883.3.464.1003.101.12.1090}
  cms-palliative-care: {title: Palliative care, vsac: 2.16.840.1.113883.3.464.1003.198.12.1135}
  cms-palliative-diagnosis: {title: Palliative care diagnosis, vsac: 2.16.840.1.113883.3.464.1003.1167}
  cms-palliative-assessment: {title: Palliative care assessment, codes: {loinc: [71007-9]}}

nodes:
  hospice_discharges: {encounters: any, type: cms-inpatient, disposition: cms-hospice-discharge, status: finished}
  hospice_visit: {encounters: any, type: cms-hospice-visit, status: finished, in: period}
  hospice_order: {orders: cms-hospice-care, status: [active, completed], intent: order, in: period}
  hospice_procedure: {procedures: cms-hospice-care, status: completed, in: period}
  hospice_diagnosis: {conditions: cms-hospice-diagnosis, verification: any, in: period}
  hospice_assessment:
    observations: cms-hospice-question
    value: cms-yes
    status: [final, amended, corrected]
    asks: documented
  hospice:
    label: Hospice care in the period
    aggregate: >-
      exists(hospice_discharges.end during period) or hospice_visit or hospice_order or hospice_procedure
      or hospice_diagnosis or exists(hospice_assessment during period)

  palliative_visit: {encounters: any, type: cms-palliative-visit, status: finished, in: period}
  palliative_procedure: {procedures: cms-palliative-care, status: completed, in: period}
  palliative_diagnosis: {conditions: cms-palliative-diagnosis, verification: any, in: period}
  palliative_assessment:
    observations: cms-palliative-assessment
    status: [final, amended, corrected]
    asks: documented
    in: period
  palliative:
    label: Palliative care in the period
    aggregate: palliative_visit or palliative_procedure or palliative_diagnosis or palliative_assessment
