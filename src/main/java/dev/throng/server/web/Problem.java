package dev.throng.server.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.server.error.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/** A request that failed. Thrown from any handler, it becomes an RFC 9457 reply. */
public final class Problem extends RuntimeException {
    private final HttpStatus status;
    private final List<Fault> faults;

    /** A problem as it goes out. */
    public record Report(
            String type,
            String title,
            int status,
            String detail,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String instance,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fault> errors) {}

    public Problem(HttpStatus status, String detail) {
        this(status, detail, status == HttpStatus.BAD_REQUEST ? List.of(new Fault("", 0, detail)) : List.of());
    }

    private Problem(HttpStatus status, String detail, List<Fault> faults) {
        super(detail, null, false, false);
        this.status = status;
        this.faults = List.copyOf(faults);
    }

    public static Problem of(Refusal refusal) {
        return new Problem(HttpStatus.valueOf(refusal.kind().status()), String.valueOf(refusal.getMessage()));
    }

    /** What the client is told of a failure or its causes, or null if it is the server's own fault. */
    public static @Nullable Problem behind(@Nullable Throwable thrown) {
        if (thrown == null || thrown instanceof Problem) {
            return (Problem) thrown;
        } else if (thrown instanceof InvalidDocumentException invalid) {
            return invalid(invalid.faults());
        }
        return thrown instanceof Refusal refusal ? of(refusal) : behind(thrown.getCause());
    }

    public static Problem serverFailed() {
        return new Problem(HttpStatus.INTERNAL_SERVER_ERROR, "the server failed; its log has the cause");
    }

    public static Problem notFound(String detail) {
        return new Problem(HttpStatus.NOT_FOUND, detail);
    }

    /** A 400 that lists every fault, of which there must be at least one. */
    public static Problem invalid(List<Fault> faults) {
        Fault first = faults.get(0);
        String detail = (first.path().isEmpty() ? "" : first.path() + ": ") + first.message();
        String others = faults.size() == 1 ? "" : " (and " + (faults.size() - 1) + " more)";
        return new Problem(HttpStatus.BAD_REQUEST, detail + others, faults);
    }

    public HttpStatus status() {
        return status;
    }

    public String detail() {
        return Objects.requireNonNull(getMessage());
    }

    public List<Fault> faults() {
        return faults;
    }

    /** Replies with this problem, for filters and other code outside a handler. */
    public void send(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (status == HttpStatus.UNAUTHORIZED) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        } else if (status == HttpStatus.TOO_MANY_REQUESTS || status == HttpStatus.SERVICE_UNAVAILABLE) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        }
        byte[] json = JsonMapper.shared().writeValueAsBytes(report(request.getRequestURI()));
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setContentLength(json.length);
        response.getOutputStream().write(json);
    }

    private Report report(@Nullable String instance) {
        return new Report("about:blank", status.getReasonPhrase(), status.value(), detail(), instance, faults);
    }
}
