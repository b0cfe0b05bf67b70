package dev.throng.server.security;

import dev.throng.engine.document.Spelling;
import dev.throng.server.web.Problem;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.Collections;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.springframework.http.HttpStatus;

/**
 * Refuses what a proxy has passed on, for a server with no tokens, where it would count as an admin on this machine. It
 * is a valve because {@code server.forward-headers-strategy} removes the headers before any filter of ours sees them.
 */
final class ForwardedRequestValve extends ValveBase {
    private static final Pattern PROXY_HEADER = Pattern.compile("(?i)Forwarded|X-Forwarded-.*|X-Real-IP|Via");

    ForwardedRequestValve() {
        super(true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        Optional<String> header = Collections.list(request.getHeaderNames()).stream()
                .filter(PROXY_HEADER.asMatchPredicate())
                .findFirst();
        if (header.isEmpty() || response.isError()) {
            getNext().invoke(request, response);
            return;
        }
        String detail = "the header " + Spelling.quote(header.get())
                + " shows that a proxy forwarded this request, and with no tokens it would be an admin's;"
                + " set throng.tokens.admin to serve through a proxy";
        new Problem(HttpStatus.FORBIDDEN, detail).send(request, response);
    }
}
