package dev.throng.server.web;

import dev.throng.engine.document.Fault;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.List;
import org.springframework.util.StringUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Refuses a query on a route that reads none. Ignored, {@code DELETE ...?dry_run=true} would delete. */
final class StrayQueries implements HandlerInterceptor {
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (StringUtils.hasLength(request.getQueryString())
                && handler instanceof HandlerMethod route
                && !readsQuery(route)) {
            List<Fault> faults = request.getParameterMap().keySet().stream()
                    .map(name -> new Fault(name, 0, "this route takes no query parameters"))
                    .toList();
            if (!faults.isEmpty()) {
                throw Problem.invalid(faults);
            }
        }
        return true;
    }

    private static boolean readsQuery(HandlerMethod route) {
        return Arrays.asList(route.getMethod().getParameterTypes()).contains(Query.class);
    }
}
