package dev.throng.server.store;

import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.TestPostgres.firstColumn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Program;
import dev.throng.server.Reply;
import dev.throng.server.error.VitalThreads;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The packaged jar on a primary and its streaming standby. The primary crashes, and the standby is promoted. */
@Timeout(300)
class DatabaseFailoverIT {
    private static final int COMMANDS_A_PHASE = 30;

    private final List<Program> servers = new ArrayList<>();

    @TempDir
    private Path folder;

    private TestPostgres primary;
    private TestPostgres standby;
    private String onPrimary;
    private String onStandby;

    @BeforeEach
    void start() throws IOException, InterruptedException {
        Files.createDirectory(folder.resolve("config"));
        primary = new TestPostgres();
        onPrimary = primary.newDatabase();
        standby = primary.newStandby();
        onStandby = onPrimary.replace(":" + primary.port() + "/", ":" + standby.port() + "/");
    }

    @AfterEach
    void stop() {
        servers.forEach(Program::close);
        if (standby != null) {
            standby.close();
        }
        if (primary != null) {
            primary.close();
        }
    }

    private Http startServer(TestPostgres first, TestPostgres second) throws IOException, InterruptedException {
        String url =
                onPrimary.replace(":" + primary.port() + "/", ":" + first.port() + ",127.0.0.1:" + second.port() + "/");
        servers.add(Program.throng(folder, "--server.port=0", "--throng.store.url=" + url));
        return Http.at(URI.create(server().awaitServer() + "/api/v1")).yaml();
    }

    private Program server() {
        return servers.get(servers.size() - 1);
    }

    private static void makeWorld(Http api, String clock) {
        api.put("/archetypes/post", "{}").expect(201);
        api.post("/worlds", "{name: w, clock: " + clock + "}").expect(201);
    }

    /** Spawns an agent whose hp is the command's number, and retries as a client should. Gives its id. */
    private static long spawn(Http api, int command) {
        Http keyed = api.withHeader("Idempotency-Key", "command-" + command);
        AtomicReference<Reply> reply = new AtomicReference<>();
        eventually(() -> reply.updateAndGet(last -> keyed.post(
                                "/worlds/w/agents", "{archetype: post, hp: " + command + ", max_hp: 1000000}"))
                        .status()
                != 503);
        return reply.get().expect(201).json().get("ids").get(0).asLong();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withASynchronousStandbyNothingAcknowledgedIsLostAndTheServerGoesOn(boolean standbyIsListedFirst)
            throws Exception {
        primary.execute("ALTER SYSTEM SET synchronous_standby_names = '*'");
        primary.execute("ALTER SYSTEM SET synchronous_commit = local");
        primary.execute("SELECT pg_reload_conf()");
        eventually(() -> firstColumn(onPrimary, "SELECT sync_state FROM pg_stat_replication")
                .contains("sync"));
        Http api = standbyIsListedFirst ? startServer(standby, primary) : startServer(primary, standby);
        makeWorld(api, "realtime");
        Map<Long, Integer> acknowledged = new ConcurrentHashMap<>();
        AtomicBoolean playing = new AtomicBoolean(true);
        CompletableFuture<Void> client = CompletableFuture.runAsync(() -> {
            for (int command = 1; playing.get(); command++) {
                assertThat(acknowledged.put(spawn(api, command), command))
                        .as("an id used twice")
                        .isNull();
            }
        });
        eventually(() -> acknowledged.size() > COMMANDS_A_PHASE || client.isDone());

        // The standby falls behind first, so that a commit which did not wait for it would be lost.
        standby.stop();
        int sent = acknowledged.size();
        eventually(() -> acknowledged.size() > sent + COMMANDS_A_PHASE
                || firstColumn(onPrimary, "SELECT wait_event FROM pg_stat_activity")
                        .contains("SyncRep"));
        primary.stop();
        standby.start();
        standby.promote();

        int before = acknowledged.size();
        eventually(() -> acknowledged.size() > before + COMMANDS_A_PHASE || client.isDone());
        playing.set(false);
        client.join();
        assertHolds(api, acknowledged);
        server().close();
        assertHolds(startServer(primary, standby), acknowledged);
    }

    private static void assertHolds(Http api, Map<Long, Integer> acknowledged) {
        acknowledged.forEach((id, command) -> assertThat(api.get("/worlds/w/agents/" + id)
                        .expect(200)
                        .json()
                        .get("hp")
                        .asInt())
                .isEqualTo(command));
        assertThat(api.get("/worlds/w").json().get("agent_count").asInt()).isEqualTo(acknowledged.size());
    }

    @Test
    void withAStandbyThatWasBehindTheServerExitsAndTheWorldsGetANewInstance() throws Exception {
        Http api = startServer(primary, standby);
        makeWorld(api, "manual");
        spawn(api, 1);
        String instance = api.get("/worlds/w").json().get("instance").asString();
        String written = firstColumn(onPrimary, "SELECT pg_current_wal_lsn()").get(0);
        eventually(() -> firstColumn(onStandby, "SELECT pg_last_wal_replay_lsn() >= '" + written + "'")
                .contains("t"));
        standby.stop();
        spawn(api, 2);

        primary.stop();
        standby.start();
        standby.promote();

        assertThat(server().awaitExit()).isEqualTo(VitalThreads.EXIT_STATUS);
        assertThat(server().output()).contains("has lost commits");
        Http again = startServer(primary, standby);
        assertThat(spawn(again, 3)).isEqualTo(2);
        JsonNode world = again.get("/worlds/w").expect(200).json();
        assertThat(world.get("agent_count").asInt()).isEqualTo(2);
        assertThat(world.get("instance").asString()).isNotEqualTo(instance);
    }
}
