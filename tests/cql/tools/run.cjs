// Runs ELM on cql-execution. Reads lines of JSON: first {libraries, valueSets, stock}, then a case a line. Answers each case with a line.
const readline = require("node:readline");
const cql = require("cql-execution");
const { PatientSource } = require("cql-exec-fhir");

// One context for each library and patient, so that what several libraries include is worked out once.
class SharedContext extends cql.PatientContext {
  getLibraryContext(alias) {
    return this.contextOf(this.get(alias));
  }
}

function load({ libraries, valueSets, stock }) {
  const built = {};
  const repository = { resolve: (path) => (built[path] ??= new cql.Library(libraries[path], repository)) };
  const answerer = stock ? answerByStock : answer;
  return { answerer, repository, codes: new cql.CodeService(valueSets), source: PatientSource.FHIRv401() };
}

async function answer({ repository, codes, source }, { bundle, asks, asOf, notFetched }) {
  source.reset();
  source.loadBundles([bundle]);
  const patient = source.currentPatient();
  const now = cql.DateTime.parse(asOf);
  const contexts = new Map();
  const contextOf = (library) => {
    if (!contexts.has(library)) {
      const parameters = { "As of": now, "Not fetched": notFetched ?? "" };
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
  console.error(error.message);
  process.exit(1);
});
