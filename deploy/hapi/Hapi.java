import ca.uhn.fhir.batch2.api.IJobMaintenanceService;
import ca.uhn.fhir.batch2.api.IReductionStepExecutorService;
import ca.uhn.fhir.batch2.jobs.export.BulkDataExportProvider;
import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.context.support.IValidationSupport;
import ca.uhn.fhir.jpa.api.config.JpaStorageSettings;
import ca.uhn.fhir.jpa.api.dao.DaoRegistry;
import ca.uhn.fhir.jpa.api.dao.IFhirSystemDao;
import ca.uhn.fhir.jpa.provider.JpaCapabilityStatementProvider;
import ca.uhn.fhir.jpa.provider.JpaSystemProvider;
import ca.uhn.fhir.jpa.provider.ValueSetOperationProvider;
import ca.uhn.fhir.jpa.search.DatabaseBackedPagingProvider;
import ca.uhn.fhir.jpa.term.TermReadSvcImpl;
import ca.uhn.fhir.rest.api.EncodingEnum;
import ca.uhn.fhir.rest.api.server.SystemRequestDetails;
import ca.uhn.fhir.rest.server.RestfulServer;
import ca.uhn.fhir.rest.server.interceptor.CorsInterceptor;
import ca.uhn.fhir.rest.server.provider.ResourceProviderFactory;
import ca.uhn.fhir.rest.server.util.ISearchParamRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.hl7.fhir.r4.model.Bundle;
import org.hl7.fhir.r4.model.Meta;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.web.cors.CorsConfiguration;

/** A HAPI FHIR R4 server to try things on. It asks for no password, and forgets everything when it stops. */
public class Hapi {
    private static final int LARGEST_PAGE = 200;

    /** Takes the host, the port, and a folder of transaction bundles to load. */
    public static void main(String[] arguments) {
        try {
            serve(arguments[0], Integer.parseInt(arguments[1]), Path.of(arguments[2]));
        } catch (Exception error) { // HAPI's own threads would keep a failed server running
            System.err.println("HAPI did not start: " + error);
            System.exit(1);
        }
    }

    private static void serve(String host, int port, Path bundles) throws Exception {
        var jetty = new Server();
        var connector = new ServerConnector(jetty);
        connector.setHost(host);
        connector.setPort(port);
        connector.open(); // a port that is taken fails now, and not after the slow part
        jetty.addConnector(connector);

        var beans = new AnnotationConfigApplicationContext(Storage.class);
        load(beans, bundles);
        var servlet = new ServletHolder(restApi(beans));
        servlet.setInitOrder(0);
        var handler = new ServletContextHandler();
        handler.addServlet(servlet, "/fhir/*");
        jetty.setHandler(handler);
        jetty.start();
        hurryExports(beans);
        System.out.printf("HAPI is ready at http://%s:%d/fhir%n", host, connector.getLocalPort());
    }

    private static RestfulServer restApi(ApplicationContext beans) {
        var server = new RestfulServer(beans.getBean(FhirContext.class));
        server.registerProviders(beans.getBean(ResourceProviderFactory.class).createProviders());
        server.registerProviders(beans.getBean(JpaSystemProvider.class), beans.getBean(BulkDataExportProvider.class));
        server.registerProvider(beans.getBean(ValueSetOperationProvider.class));
        TermReadSvcImpl.setForceDisableHibernateSearchForUnitTest(true); // $expand has no full-text index here
        server.setServerConformanceProvider(new JpaCapabilityStatementProvider(
                server,
                system(beans),
                beans.getBean(JpaStorageSettings.class),
                beans.getBean(ISearchParamRegistry.class),
                beans.getBean(IValidationSupport.class)));
        var paging = beans.getBean(DatabaseBackedPagingProvider.class);
        paging.setMaximumPageSize(LARGEST_PAGE);
        server.setPagingProvider(paging);
        server.setDefaultResponseEncoding(EncodingEnum.JSON);
        server.registerInterceptor(new CorsInterceptor(loopbackPages()));
        return server;
    }

    private static CorsConfiguration loopbackPages() {
        var cors = new CorsConfiguration();
        cors.setAllowedOriginPatterns(List.of("http://localhost:[*]", "http://127.0.0.1:[*]"));
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.addAllowedMethod(CorsConfiguration.ALL);
        return cors;
    }

    /** HAPI moves a Bulk export on by one step a minute. */
    private static void hurryExports(ApplicationContext beans) {
        Runnable step = () -> {
            beans.getBean(IJobMaintenanceService.class).runMaintenancePass();
            beans.getBean(IReductionStepExecutorService.class).reducerPass();
        };
        Executors.newSingleThreadScheduledExecutor().scheduleWithFixedDelay(step, 1, 1, TimeUnit.SECONDS);
    }

    private static void load(ApplicationContext beans, Path folder) throws IOException {
        var parser = beans.getBean(FhirContext.class).newJsonParser();
        try (var files = Files.newDirectoryStream(folder, "*.json")) {
            for (var file : files) {
                var bundle = parser.parseResource(Bundle.class, Files.readString(file));
                system(beans).transaction(new SystemRequestDetails(), bundle);
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static IFhirSystemDao<Bundle, Meta> system(ApplicationContext beans) {
        return beans.getBean(DaoRegistry.class).getSystemDao();
    }
}
