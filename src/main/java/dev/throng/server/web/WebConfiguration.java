package dev.throng.server.web;

import dev.throng.engine.value.Datum;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.scratch.Spool;
import dev.throng.server.settings.ServerLimits;
import jakarta.servlet.MultipartConfigElement;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.coyote.AbstractProtocol;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Fits Tomcat, Spring MVC and Jackson to the API's habits. */
@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {
    private final ServerLimits limits;

    WebConfiguration(ServerLimits limits) {
        this.limits = limits;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new Argument<>(RequestBody.class, request -> RequestBody.of(request, limits)));
        resolvers.add(new Argument<>(Reservation.class, RequestMemory::of));
        resolvers.add(new Argument<>(IdempotencyKey.class, IdempotencyKey::of));
        resolvers.add(new Argument<>(Query.class, request -> new Query(request, limits.engine())));
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        interceptors.addInterceptor(new StrayQueries()).addPathPatterns("/api/**");
    }

    @Bean
    MultipartConfigElement uploadsWithinTheBodyLimit() {
        long most = limits.body().toBytes();
        return new MultipartConfigElement("", most, most, Spool.MOST_IN_MEMORY);
    }

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> tomcatWithProblems() {
        return factory -> {
            factory.addConnectorCustomizers(connector -> {
                // curl -d calls its JSON a form, which Tomcat would consume.
                connector.setParseBodyMethods("");
                // A client that asks first is refused before it sends too large a body.
                connector.setProperty("continueResponseTiming", "onRead");
            });
            factory.addContextCustomizers(context -> {
                StandardHost host = (StandardHost) context.getParent();
                Arrays.stream(host.getPipeline().getValves())
                        .filter(ErrorReportValve.class::isInstance)
                        .forEach(host.getPipeline()::removeValve);
                host.getPipeline().addValve(new ProblemValve());
                host.setErrorReportValveClass(ProblemValve.class.getName());
            });
        };
    }

    /**
     * Tomcat's own bound is left for requests, and the feed's sockets come on top. They count twice, since a member of a
     * cluster holds those that it passes on besides its own.
     */
    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> connectionsForTheFeed() {
        return factory -> factory.addConnectorCustomizers(connector -> {
            if (connector.getProtocolHandler() instanceof AbstractProtocol<?> http && http.getMaxConnections() > 0) {
                http.setMaxConnections(
                        (int) Math.min(Integer.MAX_VALUE, http.getMaxConnections() + 2L * limits.feedClients()));
            }
        });
    }

    /** Writes 90 for 90.0, as events and blackboards do. */
    @Bean
    JacksonModule wholeNumbers() {
        ValueSerializer<Double> plain = new ValueSerializer<>() {
            @Override
            public void serialize(Double number, JsonGenerator json, SerializationContext context) {
                new Datum.Num(number).toJson().serialize(json, context);
            }
        };
        return new SimpleModule("whole numbers")
                .addSerializer(Double.class, plain)
                .addSerializer(double.class, plain);
    }

    private record Argument<T>(Class<T> type, Function<HttpServletRequest, T> reader)
            implements HandlerMethodArgumentResolver {
        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == type;
        }

        @Override
        public T resolveArgument(
                MethodParameter parameter,
                @Nullable ModelAndViewContainer container,
                NativeWebRequest request,
                @Nullable WebDataBinderFactory binders) {
            return reader.apply(Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class)));
        }
    }
}
