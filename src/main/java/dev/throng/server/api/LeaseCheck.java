package dev.throng.server.api;

import dev.throng.server.loop.LiveWorld;
import dev.throng.server.store.sql.Database;
import dev.throng.server.worlds.Worlds;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Answers 503 in place of stored state that another server may have changed since. */
@Component
class LeaseCheck implements HandlerInterceptor, WebMvcConfigurer {
    private final Database database;
    private final Worlds worlds;

    LeaseCheck(Database database, Worlds worlds) {
        this.database = database;
        this.worlds = worlds;
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        if (database.isRemote()) {
            interceptors.addInterceptor(this).addPathPatterns("/api/v1/worlds/**", "/api/v1/archetypes/**");
        }
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        LiveWorld world =
                request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> variables
                                && variables.get("world") instanceof String name
                        ? worlds.peek(name)
                        : null;
        if (world == null) {
            database.requireLease();
        } else {
            world.identity().requireLease();
        }
        return true;
    }
}
