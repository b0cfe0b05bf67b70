package dev.throng.server.scratch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Puts Tomcat's folders, which hold uploads, in a scratch folder. It runs first, so {@code server.tomcat.basedir} wins. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
final class TomcatFolders implements WebServerFactoryCustomizer<TomcatServletWebServerFactory>, AutoCloseable {
    private final ScratchFolder scratch = ScratchFolder.in(ScratchFolder.systemFolder());
    private final File documents;

    TomcatFolders() throws IOException {
        documents = Files.createDirectory(scratch.path().resolve("documents")).toFile();
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.setBaseDirectory(scratch.path().toFile());
        factory.setDocumentRoot(documents);
    }

    @Override
    public void close() {
        scratch.close();
    }
}
