package dev.throng.server.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * A store as a release's jar left it, unpacked. {@link ReleaseFixtures} wrote the files.
 *
 * @param url blank for SQLite in {@code folder}
 * @param worlds what that server had told its client, by the world's name
 */
record ReleaseStore(Path folder, String url, Map<String, Acknowledged> worlds) {
    static final String ACKNOWLEDGED = "acknowledged.json";
    static final String DUMP = "postgresql.sql";

    /**
     * @param instance blank in a release that had none
     * @param markers the hit points that each spawned marker was given, by its id
     * @param events each as "seq tick type agent"
     */
    record Acknowledged(String instance, long tick, long lastId, Map<Long, Double> markers, List<String> events) {}

    static ReleaseStore unpack(String name, Path folder) throws IOException {
        try (InputStream file = ReleaseStore.class.getResourceAsStream("/store/releases/" + name + ".zip");
                ZipInputStream zip = new ZipInputStream(file)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Files.copy(zip, folder.resolve(entry.getName()));
            }
        }
        String url = "";
        if (Files.exists(folder.resolve(DUMP))) {
            url = TestPostgres.shared().newDatabase();
            StoreFiles.sql(url).execute(Files.readString(folder.resolve(DUMP)));
        }
        return new ReleaseStore(
                folder, url, JsonMapper.shared().readValue(folder.resolve(ACKNOWLEDGED), new TypeReference<>() {}));
    }

    Rig open(boolean discardJournal) {
        return new Rig(folder, "store.url=" + url, "discard-journal=" + discardJournal);
    }
}
