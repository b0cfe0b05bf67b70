package dev.throng.server.store;

import static dev.throng.server.store.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Program;
import dev.throng.server.store.ReleaseStore.Acknowledged;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Has a release's jar leave the stores that {@link ReleaseStoresTest} opens, one stopped cleanly and one killed:
 * {@code ./mvnw test -Dtest=ReleaseFixtures -Djar=PATH -Drelease=0.3}. A file that exists is never written again.
 */
class ReleaseFixtures {
    private static final Path FOLDER = Path.of("src/test/resources/store/releases");
    private static final String WORLD = """
            {name: %s, seed: 3, clock: manual,
             spawns: [{archetype: brawler, count: 3, spread: 4, team: red},
                      {archetype: brawler, count: 3, spread: 4, team: blue}]}""";

    @TempDir
    private Path folder;

    @Test
    void onSqlite() throws Exception {
        write("", "");
    }

    @Test
    void onPostgres() throws Exception {
        write("-postgresql", TestPostgres.shared().newDatabase());
    }

    private void write(String suffix, String url) throws Exception {
        Map<String, Acknowledged> worlds = new TreeMap<>();
        try (Program server = start(url)) {
            Http api = Http.at(server.awaitServer().resolve("/api/v1")).yaml();
            api.put("/archetypes/brawler", Rig.BRAWLER).expect(201);
            api.put("/archetypes/marker", "health: 500").expect(201);
            for (String name : List.of("stepped", "idle")) {
                api.post("/worlds", WORLD.formatted(name)).expect(201);
            }
            List.of("stepped", "idle", "demo").forEach(name -> worlds.put(name, play(api, name, "first")));
            server.stop();
        }
        pack("stopped" + suffix, url, worlds);
        try (Program server = start(url)) {
            Http api = Http.at(server.awaitServer().resolve("/api/v1")).yaml();
            api.post("/worlds", WORLD.formatted("new")).expect(201);
            List.of("stepped", "new", "demo").forEach(name -> worlds.put(name, play(api, name, "second")));
        }
        pack("killed" + suffix, url, worlds);
    }

    private Program start(String url) throws IOException {
        String jar = Path.of(System.getProperty("jar")).toAbsolutePath().toString();
        return Program.java(folder, "-jar", jar, "--server.port=0", "--throng.store.url=" + url);
    }

    /** Spawns and changes three markers, a few ticks apart. Their keys are such as {@code first-0}. */
    private static Acknowledged play(Http api, String name, String keys) {
        String world = "/worlds/" + name;
        for (int i = 0; i < 3; i++) {
            JsonNode spawned = api.withHeader("Idempotency-Key", keys + "-" + i)
                    .post(world + "/agents", "{archetype: marker, invulnerable: true}")
                    .expect(201)
                    .json();
            long id = spawned.at("/ids/0").asLong();
            api.patch(world + "/agents/" + id, "{hp: " + (10 + i) + "}").expect(200);
            if (name.equals("demo")) {
                long tick = api.get(world).json().get("tick").asLong();
                eventually(() -> api.get(world).json().get("tick").asLong() > tick + 20);
            } else {
                api.post(world + "/step", "{ticks: 10}").expect(200);
            }
        }
        Map<Long, Double> markers = new TreeMap<>();
        long lastId = 0;
        for (JsonNode agent :
                api.get(world + "/agents?limit=10000").expect(200).json().get("agents")) {
            lastId = agent.get("id").asLong();
            if (agent.get("archetype").asString().equals("marker")) {
                markers.put(lastId, agent.get("hp").asDouble());
            }
        }
        List<String> events = api.get(world + "/events?limit=10000")
                .expect(200)
                .json()
                .get("events")
                .valueStream()
                .map(event -> "%s %s %s %s"
                        .formatted(
                                event.get("seq"),
                                event.get("tick"),
                                event.get("type").asString(),
                                event.get("agent")))
                .toList();
        JsonNode status = api.get(world).json();
        return new Acknowledged(
                status.path("instance").asString(""), status.get("tick").asLong(), lastId, markers, events);
    }

    private void pack(String kind, String url, Map<String, Acknowledged> worlds) throws Exception {
        Path file = Files.createDirectories(FOLDER).resolve(System.getProperty("release") + "-" + kind + ".zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW))) {
            zip.putNextEntry(new ZipEntry(ReleaseStore.ACKNOWLEDGED));
            zip.write(JsonMapper.shared().writeValueAsBytes(worlds));
            if (!url.isEmpty()) {
                zip.putNextEntry(new ZipEntry(ReleaseStore.DUMP));
                zip.write(dump(url).getBytes(StandardCharsets.UTF_8));
            }
            for (String name : List.of("throng.db", "throng.db-wal")) {
                if (Files.exists(folder.resolve("data").resolve(name))) {
                    zip.putNextEntry(new ZipEntry(name));
                    Files.copy(folder.resolve("data").resolve(name), zip);
                }
            }
        }
    }

    /** Without the lines that only psql understands. */
    private String dump(String url) throws Exception {
        try (Program dump = Program.start(folder, "pg_dump", "--inserts", "--no-owner", url.replace("jdbc:", ""))) {
            assertThat(dump.awaitExit()).as(dump::output).isZero();
            return dump.output().replaceAll("(?m)^\\\\.*$", "");
        }
    }
}
