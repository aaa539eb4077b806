import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.parser.IJsonLikeParser;
import ca.uhn.fhir.parser.json.jackson.JacksonStructure;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.time.ZonedDateTime;
import java.util.*;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.cqframework.cql.cql2elm.*;
import org.hl7.fhir.r4.model.Bundle;
import org.opencds.cqf.cql.engine.data.*;
import org.opencds.cqf.cql.engine.execution.*;
import org.opencds.cqf.cql.engine.fhir.model.R4FhirModelResolver;
import org.opencds.cqf.cql.engine.model.CachingModelResolverDecorator;
import org.opencds.cqf.cql.engine.model.ModelResolver;
import org.opencds.cqf.cql.engine.retrieve.RetrieveProvider;
import org.opencds.cqf.cql.engine.runtime.Code;
import org.opencds.cqf.cql.engine.runtime.Value;
import org.opencds.cqf.cql.engine.terminology.*;

/** Runs a folder of CQL on the Java engine, in memory. Reads and answers lines as tests/cql/tools/run.cjs does. */
public class Peer {
    static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
    static final FhirContext FHIR = FhirContext.forR4();
    static final R4FhirModelResolver MODEL = new R4FhirModelResolver(FHIR);
    static final ModelResolver CACHED_MODEL = new CachingModelResolverDecorator(MODEL);

    /** Expanded value sets, by URL and version. */
    static class Sets implements TerminologyProvider {
        final Map<String, Map<String, Code>> sets = new HashMap<>();

        Sets(JsonNode given) {
            given.properties().forEach(url -> url.getValue().properties().forEach(version -> {
                var codes = new HashMap<String, Code>();
                for (var each : version.getValue()) {
                    var code = new Code().withSystem(each.get("system").asText()).withCode(each.get("code").asText());
                    codes.put(code.getSystem() + "|" + code.getCode(), code);
                }
                sets.put(url.getKey() + "|" + version.getKey(), codes);
            }));
        }

        Map<String, Code> of(ValueSetInfo set) {
            return sets.get(set.getId() + "|" + set.getVersion());
        }

        public boolean in(Code code, ValueSetInfo set) {
            return of(set).containsKey(code.getSystem() + "|" + code.getCode());
        }

        public Iterable<Code> expand(ValueSetInfo set) {
            return of(set).values();
        }

        public Code lookup(Code code, CodeSystemInfo system) {
            return code;
        }
    }

    /** The plans retrieve whole types. Each is converted once, and only if it is asked for. */
    static RetrieveProvider retriever(Bundle bundle) {
        var converted = new HashMap<String, List<Value>>();
        return (context, path, id, type, template, codePath, codes, set, datePath, low, high, dates) ->
            converted.computeIfAbsent(type, wanted -> bundle.getEntry().stream()
                .map(entry -> entry.getResource())
                .filter(resource -> resource.fhirType().equals(wanted))
                .<Value>map(resource -> MODEL.toCqlValue(resource, false))
                .toList());
    }

    static Bundle parse(JsonNode tree) {
        var structure = new JacksonStructure();
        structure.setNativeObject((ObjectNode) tree);
        var bundle = ((IJsonLikeParser) FHIR.newJsonParser()).parseResource(Bundle.class, structure);
        for (var entry : bundle.getEntry()) { // the parser takes urn:uuid:1 for the id, where a server would give 1
            entry.getResource().setId(entry.getResource().getIdPart().replace("urn:uuid:", ""));
        }
        return bundle;
    }

    static String text(Value value) {
        return value instanceof org.opencds.cqf.cql.engine.runtime.String text ? text.getValue() : String.valueOf(value);
    }

    static ObjectNode answer(LibraryManager libraries, Sets sets, JsonNode given) {
        var data = new CompositeDataProvider(CACHED_MODEL, retriever(parse(given.get("bundle"))));
        var environment = new Environment(libraries, new HashMap<>(Map.of("http://hl7.org/fhir", data)), sets);
        var engine = new CqlEngine(environment, EnumSet.of(CqlEngine.Options.EnableExpressionCaching));
        var request = new EvaluationParams.Builder();
        request.setEvaluationDateTime(ZonedDateTime.parse(given.get("asOf").asText()));
        for (var ask : given.get("asks").properties()) {
            var wanted = new EvaluationParams.LibraryParams.Builder();
            wanted.expressions(JSON.convertValue(ask.getValue(), String[].class));
            request.library(ask.getKey(), wanted.build());
        }
        var results = engine.evaluate(request.build());
        var answers = JSON.createObjectNode();
        results.getResults().forEach((library, result) -> {
            var values = answers.putObject(library.getId());
            result.getExpressionResults().forEach((define, found) -> values.put(define, text(found.getValue())));
        });
        results.getExceptions().forEach((library, error) -> {
            var cause = ExceptionUtils.getRootCause(error);
            answers.putObject(library.getId()).put("error", cause + " at " + cause.getStackTrace()[0]);
        });
        return answers;
    }

    public static void main(String[] arguments) throws Exception {
        var libraries = new LibraryManager(new ModelManager(), CqlCompilerOptions.defaultOptions());
        var loader = libraries.getLibrarySourceLoader();
        loader.registerProvider(new DefaultLibrarySourceProvider(new kotlinx.io.files.Path(new File(arguments[0]))));
        loader.registerProvider(new org.cqframework.cql.cql2elm.quick.FhirLibrarySourceProvider());
        var lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        var answers = System.out;
        System.setOut(System.err); // the libraries log to it
        var sets = new Sets(JSON.readTree(lines.readLine()).get("valueSets"));
        for (String line; (line = lines.readLine()) != null; ) {
            answers.println(answer(libraries, sets, JSON.readTree(line)));
        }
    }
}
