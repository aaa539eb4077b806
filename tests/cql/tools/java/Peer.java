import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.parser.IJsonLikeParser;
import ca.uhn.fhir.parser.json.jackson.JacksonStructure;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.*;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.cqframework.cql.cql2elm.*;
import org.hl7.fhir.r4.model.Bundle;
import org.hl7.fhir.r4.model.CodeableConcept;
import org.hl7.fhir.r4.model.Resource;
import org.opencds.cqf.cql.engine.data.*;
import org.opencds.cqf.cql.engine.execution.*;
import org.opencds.cqf.cql.engine.fhir.model.R4FhirModelResolver;
import org.opencds.cqf.cql.engine.model.CachingModelResolverDecorator;
import org.opencds.cqf.cql.engine.model.ModelResolver;
import org.opencds.cqf.cql.engine.retrieve.RetrieveProvider;
import org.opencds.cqf.cql.engine.runtime.Code;
import org.opencds.cqf.cql.engine.runtime.DateTime;
import org.opencds.cqf.cql.engine.runtime.Interval;
import org.opencds.cqf.cql.engine.runtime.Value;
import org.opencds.cqf.cql.engine.terminology.*;

/** Runs a folder of CQL on the Java engine, in memory. Reads and answers lines as tests/cql/tools/run.cjs does. */
public class Peer {
    static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
    static final FhirContext FHIR = FhirContext.forR4();
    static final R4FhirModelResolver MODEL = new R4FhirModelResolver(FHIR);
    static final ModelResolver CACHED_MODEL = new CachingModelResolverDecorator(MODEL);

    /** Expanded value sets, by URL and version. One that is asked for with no version is the last that was given. */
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
                sets.put(url.getKey() + "|null", codes);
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

    /** Measures retrieve by profile and code. A resource is converted once, and only if it matches. */
    static RetrieveProvider measureRetriever(Bundle bundle, Sets sets) {
        var byType = bundle.getEntry().stream()
            .map(entry -> entry.getResource())
            .collect(Collectors.groupingBy(Resource::fhirType));
        var converted = new IdentityHashMap<Resource, Value>();
        return (context, path, id, type, template, codePath, codes, set, datePath, low, high, dates) ->
            byType.getOrDefault(type, List.of()).stream()
                .filter(resource -> resource.getMeta().hasProfile(template))
                .filter(coded(codePath, codes, set, sets))
                .map(resource -> converted.computeIfAbsent(resource, each -> MODEL.toCqlValue(each, false)))
                .toList();
    }

    static Predicate<Resource> coded(String path, Iterable<Code> codes, String set, Sets sets) {
        if (codes == null && set == null) return resource -> true;
        Set<String> wanted = set == null ? new HashSet<>() : sets.of(new ValueSetInfo().withId(set)).keySet();
        if (set == null) codes.forEach(code -> wanted.add(code.getSystem() + "|" + code.getCode()));
        return resource -> Arrays.stream(resource.getProperty(path.hashCode(), path, true))
            .filter(CodeableConcept.class::isInstance)
            .flatMap(concept -> ((CodeableConcept) concept).getCoding().stream())
            .anyMatch(coding -> wanted.contains(coding.getSystem() + "|" + coding.getCode()));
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

    /** A population is a truth, or the ids of its visits. */
    static JsonNode members(Value value) {
        if (value instanceof org.opencds.cqf.cql.engine.runtime.List visits) {
            var ids = JSON.createArrayNode();
            visits.forEach(visit -> ids.add(MODEL.resolveId(visit)));
            return ids;
        }
        var holds = value instanceof org.opencds.cqf.cql.engine.runtime.Boolean truth && truth.getValue();
        return JSON.getNodeFactory().booleanNode(holds);
    }

    static Interval period(JsonNode ends) {
        var start = new DateTime(OffsetDateTime.parse(ends.get(0).asText()));
        return new Interval(start, true, new DateTime(OffsetDateTime.parse(ends.get(1).asText())), true);
    }

    static ObjectNode answer(LibraryManager libraries, Sets sets, boolean measures, JsonNode given) {
        var bundle = parse(given.get("bundle"));
        var data = new CompositeDataProvider(CACHED_MODEL, measures ? measureRetriever(bundle, sets) : retriever(bundle));
        var environment = new Environment(libraries, new HashMap<>(Map.of("http://hl7.org/fhir", data)), sets);
        var engine = new CqlEngine(environment, EnumSet.of(CqlEngine.Options.EnableExpressionCaching));
        var request = new EvaluationParams.Builder();
        request.setEvaluationDateTime(ZonedDateTime.parse(given.get("asOf").asText()));
        if (measures) request.setParameters(Map.of("Measurement Period", period(given.get("period"))));
        for (var ask : given.get("asks").properties()) {
            var wanted = new EvaluationParams.LibraryParams.Builder();
            wanted.expressions(JSON.convertValue(ask.getValue(), String[].class));
            request.library(ask.getKey(), wanted.build());
        }
        var results = engine.evaluate(request.build());
        var answers = JSON.createObjectNode();
        results.getResults().forEach((library, result) -> {
            var values = answers.putObject(library.getId());
            result.getExpressionResults().forEach((define, found) -> {
                if (measures) values.set(define, members(found.getValue()));
                else values.put(define, text(found.getValue()));
            });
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
        var head = JSON.readTree(lines.readLine());
        var sets = new Sets(head.get("valueSets"));
        for (String line; (line = lines.readLine()) != null; ) {
            answers.println(answer(libraries, sets, head.path("measures").asBoolean(), JSON.readTree(line)));
        }
    }
}
