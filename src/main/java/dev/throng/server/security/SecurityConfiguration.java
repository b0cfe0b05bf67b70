package dev.throng.server.security;

import dev.throng.server.web.Problem;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.security.NoSuchAlgorithmException;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.authorization.AuthorizationManager;
import org.springframework.security.config.ObjectPostProcessor;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.access.intercept.RequestAuthorizationContext;
import org.springframework.security.web.authentication.preauth.AbstractPreAuthenticatedProcessingFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.web.filter.CorsFilter;

/** Which role each route needs. A new route under /api needs an admin to change anything until it is listed here. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(AccessSettings.class)
class SecurityConfiguration {
    @Bean
    Tokens tokens(AccessSettings settings, ServerProperties server) {
        InetAddress address = server.getAddress();
        return new Tokens(settings.tokens(), address != null && address.isLoopbackAddress());
    }

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> noProxyWithoutTokens(Tokens tokens) {
        return factory -> {
            if (!tokens.inForce()) {
                // With either of these Spring puts a valve before ours, which removes the headers.
                factory.setForwardedRequestHeaders(null);
                factory.setRemoteIp(null);
                factory.addEngineValves(new ForwardedRequestValve());
            }
        };
    }

    @Bean
    SecurityFilterChain access(HttpSecurity http, Tokens tokens, AccessSettings settings)
            throws IOException, NoSuchAlgorithmException {
        ContentPolicy contentPolicy = new ContentPolicy(new ClassPathResource("static/index.html"));
        // spotless:off
        http.authorizeHttpRequests(routes -> routes
                .dispatcherTypeMatchers(DispatcherType.ASYNC, DispatcherType.ERROR).permitAll()
                .requestMatchers("/actuator/health/**").permitAll()
                .requestMatchers("/actuator/**").access(needs(Role.VIEWER))
                .requestMatchers(TokenFilter::hasTicket).permitAll()
                .requestMatchers("/api/v1/worlds/*/snapshot").access(needs(Role.ADMIN))
                .requestMatchers(HttpMethod.GET, "/api/**").access(needs(Role.VIEWER))
                .requestMatchers(HttpMethod.HEAD, "/api/**").access(needs(Role.VIEWER))
                .requestMatchers(HttpMethod.POST, "/api/v1/worlds/*/path", "/api/v1/worlds/*/raycast").access(needs(Role.VIEWER))
                .requestMatchers("/api/v1/worlds/**").access(needs(Role.GAME))
                .requestMatchers("/api/**").access(needs(Role.ADMIN))
                .anyRequest().permitAll());
        // spotless:on
        // With no cookies and no sessions, a forged request has no authority to borrow.
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .headers(headers -> headers.addHeaderWriter(contentPolicy).withObjectPostProcessor(new EagerHeaders()))
                .addFilterAt(new OriginFilter(settings.allowedOrigins(), !tokens.inForce()), CorsFilter.class)
                .addFilterAt(new TokenFilter(tokens), AbstractPreAuthenticatedProcessingFilter.class)
                .exceptionHandling(refusals -> refusals.authenticationEntryPoint(
                                (request, response, e) -> unknownCaller(request).send(request, response))
                        .accessDeniedHandler((request, response, e) -> new Problem(
                                        HttpStatus.FORBIDDEN, String.valueOf(e.getMessage()))
                                .send(request, response)))
                .build();
    }

    @Bean
    RequestRejectedHandler malformedRequests() {
        return (request, response, e) ->
                new Problem(HttpStatus.BAD_REQUEST, String.valueOf(e.getMessage())).send(request, response);
    }

    private static AuthorizationManager<RequestAuthorizationContext> needs(Role needed) {
        return (caller, request) -> {
            Role role = Role.of(caller.get());
            if (role != null && !role.includes(needed)) {
                throw new AccessDeniedException(
                        "this needs the " + needed.word() + " token, not the " + role.word() + " token");
            }
            return new AuthorizationDecision(role != null);
        };
    }

    private static Problem unknownCaller(HttpServletRequest request) {
        return new Problem(
                HttpStatus.UNAUTHORIZED,
                TokenFilter.tokenOf(request) == null
                        ? "this needs a token: send the header Authorization: Bearer TOKEN"
                        : "the token is not one of this server's");
    }

    /** Written late, they would miss a reply to HEAD, which is complete as soon as its length is known. */
    private static final class EagerHeaders implements ObjectPostProcessor<HeaderWriterFilter> {
        @Override
        public <F extends HeaderWriterFilter> F postProcess(F filter) {
            filter.setShouldWriteHeadersEagerly(true);
            return filter;
        }
    }
}
