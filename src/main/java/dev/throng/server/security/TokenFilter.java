package dev.throng.server.security;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/** Gives a request the role of its token. Where no tokens are in force, every caller without a ticket is an admin. */
final class TokenFilter extends OncePerRequestFilter {
    private static final RequestMatcher FEED =
            PathPatternRequestMatcher.pathPattern(HttpMethod.GET, "/api/v1/worlds/*/feed");
    private static final String SCHEME = "Bearer ";
    private static final String SUBPROTOCOL = "bearer.";

    private final Tokens tokens;

    TokenFilter(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Whether this opens the feed with a ticket, which the feed checks. */
    static boolean hasTicket(HttpServletRequest request) {
        return FEED.matches(request) && StringUtils.hasText(request.getParameter("ticket"));
    }

    static @Nullable String tokenOf(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && StringUtils.startsWithIgnoreCase(header, SCHEME)) {
            return header.substring(SCHEME.length()).strip();
        }
        if (!FEED.matches(request)) {
            return null;
        }
        return Collections.list(request.getHeaders("Sec-WebSocket-Protocol")).stream()
                .flatMap(protocols -> Arrays.stream(StringUtils.tokenizeToStringArray(protocols, ",")))
                .filter(protocol -> protocol.startsWith(SUBPROTOCOL))
                .map(protocol -> protocol.substring(SUBPROTOCOL.length()))
                .findFirst()
                .orElse(null);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Role role = roleOf(request);
        if (role != null) {
            SecurityContextHolder.setContext(
                    new SecurityContextImpl(new PreAuthenticatedAuthenticationToken(role, null, List.of())));
        }
        chain.doFilter(request, response);
    }

    private @Nullable Role roleOf(HttpServletRequest request) {
        if (!tokens.inForce()) {
            return hasTicket(request) ? null : Role.ADMIN;
        }
        String token = tokenOf(request);
        return token == null ? null : tokens.roleOf(token);
    }
}
