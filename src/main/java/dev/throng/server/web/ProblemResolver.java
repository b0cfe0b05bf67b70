package dev.throng.server.web;

import dev.throng.engine.document.Spelling;
import dev.throng.server.settings.ServerLimits;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.multipart.MaxUploadSizeExceededException;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import org.springframework.web.util.DisconnectedClientHelper;

/** Turns whatever a handler throws into a problem. Only a fault of the server's own becomes a 500. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class ProblemResolver implements HandlerExceptionResolver {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemResolver.class);

    private final ServerLimits limits;

    ProblemResolver(ServerLimits limits) {
        this.limits = limits;
    }

    @Override
    public ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception thrown) {
        Problem problem = Problem.behind(thrown);
        problem = problem != null ? problem : explain(thrown, request);
        if (problem == null) {
            if (!DisconnectedClientHelper.isClientDisconnectedException(thrown)) {
                LOG.error("{} {} failed", request.getMethod(), request.getRequestURI(), thrown);
            }
            problem = Problem.serverFailed();
        }
        if (!response.isCommitted()) {
            if (thrown instanceof ErrorResponse error) {
                error.getHeaders().toSingleValueMap().forEach(response::setHeader);
            }
            try {
                response.resetBuffer();
                problem.send(request, response);
            } catch (IOException clientLeft) {
                LOG.debug("The client left before it got its problem", clientLeft);
            }
        }
        return new ModelAndView();
    }

    /** For what Spring and Tomcat throw. */
    private @Nullable Problem explain(@Nullable Throwable thrown, HttpServletRequest request) {
        if (thrown == null) {
            return null;
        } else if (thrown instanceof MaxUploadSizeExceededException) {
            return RequestBody.tooLarge(limits.body().toBytes(), "body");
        } else if (thrown instanceof NoResourceFoundException) {
            return Problem.notFound(
                    "nothing is at " + Spelling.quote(request.getRequestURI()) + "; /swagger-ui.html lists the routes");
        } else if (thrown instanceof ErrorResponse error) {
            HttpStatus status = HttpStatus.valueOf(error.getStatusCode().value());
            return new Problem(
                    status, Objects.requireNonNullElse(error.getBody().getDetail(), status.getReasonPhrase()));
        } else if (thrown instanceof MultipartException
                || thrown instanceof InvalidParameterException
                || thrown instanceof InvalidMediaTypeException
                || thrown instanceof RequestRejectedException) {
            return new Problem(HttpStatus.BAD_REQUEST, "the request is malformed: " + thrown.getMessage());
        }
        return explain(thrown.getCause(), request);
    }
}
