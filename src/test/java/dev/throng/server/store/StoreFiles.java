package dev.throng.server.store;

import dev.throng.server.store.sql.Database;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A store that no server has open, and which these methods do not migrate. */
final class StoreFiles {
    private StoreFiles() {}

    static void unpack(String fixture, Path folder) throws IOException {
        try (InputStream file = new GZIPInputStream(StoreFiles.class.getResourceAsStream("/store/" + fixture))) {
            Files.copy(file, folder.resolve(Database.FILE_NAME));
        }
    }

    static JdbcTemplate sql(Path folder) {
        return sql("jdbc:sqlite:" + folder.resolve(Database.FILE_NAME));
    }

    static JdbcTemplate sql(String url) {
        return new JdbcTemplate(new DriverManagerDataSource(url));
    }

    /** Makes it look as if this version of the engine had written everything. */
    static void setEngine(JdbcTemplate store, int version) {
        store.update("UPDATE snapshot SET engine_version = ?", version);
        store.update("UPDATE journal SET engine_version = ?", version);
    }
}
