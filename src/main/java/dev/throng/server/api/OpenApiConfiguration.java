package dev.throng.server.api;

import dev.throng.engine.event.Event;
import dev.throng.engine.value.Datum;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.web.IdempotencyKey;
import dev.throng.server.web.Query;
import dev.throng.server.web.RequestBody;
import io.swagger.v3.core.jackson.ModelResolver;
import io.swagger.v3.oas.models.media.Schema;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.boot.info.BuildProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.JsonNode;

/** Has springdoc derive the routes and the replies' schemas, and {@link ApiReference} add the rest. */
@Configuration(proxyBeanMethods = false)
class OpenApiConfiguration {
    static {
        SpringDocUtils.getConfig()
                .addRequestWrapperToIgnore(RequestBody.class, Reservation.class, Query.class, IdempotencyKey.class)
                .replaceWithSchema(Event.class, new Schema<>().$ref("Event"))
                .replaceWithClass(Datum.class, Object.class)
                .replaceWithClass(JsonNode.class, Object.class);
    }

    @Bean
    ModelResolver replySchemas() {
        return new ReplySchemas();
    }

    @Bean
    OpenApiCustomizer apiReference(BuildProperties build) {
        ApiReference reference = new ApiReference(new ClassPathResource("api-reference.yaml"));
        return api -> {
            reference.customise(api);
            api.getInfo().version(build.getVersion());
        };
    }
}
