package dev.throng.server.store;

import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.TestPostgres.firstColumn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.server.Http;
import dev.throng.server.Program;
import dev.throng.server.TcpProxy;
import dev.throng.server.error.VitalThreads;
import dev.throng.server.feed.Watcher;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A server alone is cut off from PostgreSQL, and a second one starts on its store meanwhile. */
@Timeout(180)
class DeposedServerIT {
    @Test
    void itAnswersNothingFromItsOldStateAndExits(@TempDir Path folder) throws Exception {
        TestPostgres postgres = TestPostgres.shared();
        String store = postgres.newDatabase();
        Files.createDirectory(folder.resolve("config"));
        try (TcpProxy network = new TcpProxy(postgres.port());
                Program first = Program.throng(
                        folder,
                        "--server.port=0",
                        "--throng.store.url=" + postgres.through(network, store)
                                + "&socketTimeout=3&ApplicationName=first")) {
            URI root = first.awaitServer();
            Http api = Http.at(URI.create(root + "/api/v1")).yaml();
            api.put("/archetypes/post", "{}").expect(201);
            api.post("/worlds", "{name: kept, clock: manual, spawns: [{archetype: post}]}")
                    .expect(201);
            api.post("/worlds", "{name: passing, durable: false}").expect(201);

            try (Watcher socket = new Watcher(Http.at(URI.create(root + "/api/v1/worlds/kept")), "")) {
                network.hold(any -> true);
                // As the database's keep-alive would, a few seconds later.
                String sessions =
                        " FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'first'";
                firstColumn(store, "SELECT pg_terminate_backend(pid)" + sessions);
                eventually(() -> firstColumn(store, "SELECT pid" + sessions).isEmpty());

                try (Rig second = new Rig(folder.resolve("unused"), "store.url=" + store)) {
                    Rig.apply(second.worlds.get("kept"), new DespawnCommand(1));

                    for (String path :
                            new String[] {"/worlds/kept/agents/1", "/worlds/kept", "/worlds", "/archetypes/post"}) {
                        api.get(path).expect(503);
                    }
                    assertThat(socket.send("{'type': 'view', 'id': 1, 'x': 0, 'y': 0, 'radius': 9}")
                                    .reply()
                                    .toString())
                            .contains("\"status\":503");
                    api.get("/worlds/passing").expect(200);

                    network.heal();

                    assertThat(first.awaitExit()).isEqualTo(VitalThreads.EXIT_STATUS);
                    assertThat(first.output()).contains("another server has taken the store over");
                    assertThat(Rig.step(second.worlds.get("kept"), 1).agentCount())
                            .isZero();
                }
            }
        }
    }
}
