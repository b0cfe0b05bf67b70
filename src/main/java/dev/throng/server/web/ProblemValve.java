package dev.throng.server.web;

import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Gives a problem, in place of Tomcat's HTML page, to requests that fail before they reach a handler. */
final class ProblemValve extends ErrorReportValve {
    @Override
    protected void report(Request request, Response response, @Nullable Throwable thrown) {
        HttpStatus status = HttpStatus.resolve(response.getStatus());
        if (status == null || !status.isError() || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        String cause = thrown == null ? response.getMessage() : thrown.getMessage();
        String detail =
                cause == null || cause.isBlank() || status.is5xxServerError() ? status.getReasonPhrase() : cause;
        try {
            response.resetBuffer(true);
            new Problem(status, detail).send(request, response);
            response.finishResponse();
        } catch (IOException | IllegalStateException clientLeft) {
            getContainer().getLogger().debug("The client left before it got its problem", clientLeft);
        }
    }
}
