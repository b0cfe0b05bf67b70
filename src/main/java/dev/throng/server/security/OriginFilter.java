package dev.throng.server.security;

import dev.throng.engine.document.Spelling;
import dev.throng.server.web.Problem;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsProcessor;
import org.springframework.web.cors.CorsUtils;
import org.springframework.web.cors.DefaultCorsProcessor;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Decides which web pages may call the server. Allowed origins get CORS headers. A server with no tokens trusts
 * whoever reaches it, so it must also turn away other sites' pages, and names that were pointed at the loopback address.
 */
final class OriginFilter extends OncePerRequestFilter {
    private static final String LOOPBACK = "(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1]|\\[0(:0){6}:1])";
    private static final Pattern LOOPBACK_HOST = Pattern.compile(LOOPBACK);
    private static final Pattern LOOPBACK_ORIGIN = Pattern.compile("https?://" + LOOPBACK + "(:(?<port>\\d{1,5}))?");

    private final CorsConfiguration cors = new CorsConfiguration();
    private final CorsProcessor processor = new DefaultCorsProcessor();
    private final boolean trusting;

    OriginFilter(List<String> allowedOrigins, boolean trusting) {
        this.trusting = trusting;
        cors.setAllowedOriginPatterns(allowedOrigins);
        cors.addAllowedMethod(CorsConfiguration.ALL);
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(List.of(
                HttpHeaders.ETAG, HttpHeaders.LOCATION, HttpHeaders.RETRY_AFTER, HttpHeaders.CONTENT_DISPOSITION));
        cors.setMaxAge(Duration.ofHours(1));
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        boolean preflight = CorsUtils.isPreFlightRequest(request);
        if (trusting && !LOOPBACK_HOST.matcher(request.getServerName()).matches()) {
            String detail = "the Host " + Spelling.quote(request.getServerName())
                    + " is not this machine; set throng.tokens.admin to serve other names";
            new Problem(HttpStatus.FORBIDDEN, detail).send(request, response);
        } else if (cors.checkOrigin(origin) != null) {
            if (processor.processRequest(cors, request, response) && !preflight) {
                chain.doFilter(request, response);
            }
        } else if (origin != null && (preflight || (trusting && !isOwn(origin, request)))) {
            String detail = "the Origin " + Spelling.quote(origin) + " is not in throng.allowed-origins";
            new Problem(HttpStatus.FORBIDDEN, detail).send(request, response);
        } else {
            chain.doFilter(request, response);
        }
    }

    private static boolean isOwn(String origin, HttpServletRequest request) {
        Matcher local = LOOPBACK_ORIGIN.matcher(origin);
        if (!local.matches()) {
            return false;
        }
        String port = Objects.requireNonNullElse(local.group("port"), origin.startsWith("https") ? "443" : "80");
        return Integer.parseInt(port) == request.getServerPort();
    }
}
