// Runs ELM on cql-execution. Reads lines of JSON: first {libraries, valueSets, stock, indexed, measures}, then a case a line.
// Answers each case with a line.
const readline = require("node:readline");
const cql = require("cql-execution");
const { PatientSource } = require("cql-exec-fhir");

// One context for each library and patient, so that what several libraries include is worked out once.
class SharedContext extends cql.PatientContext {
  getLibraryContext(alias) {
    return this.contextOf(this.get(alias));
  }
}

// Looks a code up, where the engine's own value set goes through all of its codes.
class IndexedValueSet extends cql.ValueSet {
  constructor({ oid, version, codes }) {
    super(oid, version, codes);
    this.index = new Set(codes.map(({ system, code }) => `${system}|${code}`));
  }

  hasMatch(given) {
    if (given == null) return false;
    if (typeof given === "string") return super.hasMatch(given);
    const several = Array.isArray(given) ? given : given.codes;
    return several ? several.some((each) => this.hasMatch(each)) : this.index.has(`${given.system}|${given.code}`);
  }
}

function load({ libraries, valueSets, stock, indexed, measures }) {
  const built = {};
  const repository = { resolve: (path) => (built[path] ??= new cql.Library(libraries[path], repository)) };
  const codes = new cql.CodeService(valueSets);
  for (const versions of indexed ? Object.values(codes.valueSets) : []) {
    for (const version in versions) versions[version] = new IndexedValueSet(versions[version]);
  }
  if (!measures) return { answerer: stock ? answerByStock : answer, repository, codes, source: PatientSource.FHIRv401() };
  listLoneCodes(libraries);
  console.error = () => {}; // cql-exec-fhir logs each time that a choice of resources lacks an element
  return { answerer: answerMeasure, repository, codes, source: PatientSource.FHIRv401({ requireProfileTagging: true }) };
}

// The engine takes a retrieve's code for a value set, and fails, unless it is in a list.
function listLoneCodes(elm) {
  if (elm === null || typeof elm !== "object") return;
  if (elm.type === "Retrieve" && elm.codes?.type === "CodeRef") elm.codes = { type: "ToList", operand: elm.codes };
  Object.values(elm).forEach(listLoneCodes);
}

async function answer({ repository, codes, source }, { bundle, asks, asOf, notFetched }, more = {}) {
  source.reset();
  source.loadBundles([bundle]);
  const patient = source.currentPatient();
  const now = cql.DateTime.parse(asOf);
  const contexts = new Map();
  const contextOf = (library) => {
    if (!contexts.has(library)) {
      const parameters = { "As of": now, "Not fetched": notFetched ?? "", ...more };
      contexts.set(library, Object.assign(new SharedContext(library, patient, codes, parameters, now), { contextOf }));
    }
    return contexts.get(library);
  };
  const answers = {};
  for (const [name, defines] of Object.entries(asks)) {
    const library = repository.resolve(name);
    answers[name] = {};
    for (const define of defines) {
      if (!library.expressions[define]) throw new Error(`${name} does not define "${define}"`);
      const known = contextOf(library).get(define);
      answers[name][define] = (known instanceof cql.Expression ? await known.execute(contextOf(library)) : known) ?? null;
    }
  }
  return answers;
}

// A population is a truth, or the ids of its visits. An error is the answer to its case alone.
async function answerMeasure(engine, given) {
  const [name] = Object.keys(given.asks);
  const period = new cql.Interval(...given.period.map((moment) => cql.DateTime.parse(moment)));
  try {
    const values = (await answer(engine, given, { "Measurement Period": period }))[name];
    const members = (value) => (Array.isArray(value) ? value.map((each) => each.getId()) : value);
    return { [name]: Object.fromEntries(Object.entries(values).map(([define, value]) => [define, members(value)])) };
  } catch (error) {
    return { [name]: { error: error.message } };
  }
}

async function answerByStock({ repository, codes, source }, { bundle, asks, asOf }) {
  const now = cql.DateTime.parse(asOf);
  const answers = {};
  for (const [name, defines] of Object.entries(asks)) {
    source.reset();
    source.loadBundles([bundle]);
    const results = await new cql.Executor(repository.resolve(name), codes).exec(source, now);
    const [values] = Object.values(results.patientResults);
    answers[name] = Object.fromEntries(defines.map((define) => [define, values[define] ?? null]));
  }
  return answers;
}

async function main() {
  let engine;
  for await (const line of readline.createInterface({ input: process.stdin })) {
    if (engine) console.log(JSON.stringify(await engine.answerer(engine, JSON.parse(line))));
    else engine = load(JSON.parse(line));
  }
}

main().catch((error) => {
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
});
