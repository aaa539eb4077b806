site_name: cds-service
site_dir: build/manual
theme: readthedocs
strict: true
not_in_nav: tutorial/anaemia.md
validation: {anchors: warn, omitted_files: warn, unrecognized_links: warn}
nav:
  - Quickstart: index.md
  - Concepts and glossary: concepts.md
  - Tutorial: tutorial.md
  - Guides:
      - Go live: guides/go-live.md
      - Try the sandbox: guides/sandbox.md
      - Connect an EHR: guides/ehr.md
      - Recipes: guides/recipes.md
      - Import value sets: guides/value-sets.md
      - Map local codes: guides/terminology.md
      - Secure the service: guides/security.md
      - Run the service: guides/operations.md
      - Roll out and monitor plans: guides/rollout.md
      - Run a population: guides/population.md
      - Run quality measures: guides/measures.md
      - Read notes: guides/notes.md
      - Draft a plan: guides/drafting.md
      - Use the differential: guides/differential.md
  - Reference:
      - Commands and Python: reference/cli.md
      - Plans: reference/plans.md
      - Expressions: reference/expressions.md
      - Calculators: reference/calculators.md
      - Shipped plans: reference/shipped-plans.md
      - How records are read: reference/records.md
      - Settings: reference/settings.md
      - HTTP API: reference/api.md
      - Compiled bundles and CQL: reference/cql.md
      - Knowledge bases: reference/knowledge-base.md
  - Validation and limits: validation.md
  - Architecture and contributing: architecture.md
