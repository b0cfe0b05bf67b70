package dev.throng.server;

import java.util.Objects;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.web.server.Ssl;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/** Says where to go once the server is ready. */
@Component
class Welcome {
    private static final Logger LOG = LoggerFactory.getLogger(Welcome.class);

    @EventListener
    void announce(ApplicationReadyEvent ready) {
        if (!(ready.getApplicationContext() instanceof WebServerApplicationContext context)) {
            return;
        }
        String address = context.getEnvironment().getProperty("server.address", "");
        String host = Set.of("", "0.0.0.0", "::").contains(address) ? "localhost" : address;
        String root = UriComponentsBuilder.newInstance()
                .scheme(Ssl.isEnabled(context.getBean(ServerProperties.class).getSsl()) ? "https" : "http")
                .host(host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host)
                .port(Objects.requireNonNull(context.getWebServer()).getPort())
                .build()
                .toUriString();
        LOG.info("Throng is ready. Console: {}/  API reference: {}/swagger-ui.html", root, root);
    }
}
