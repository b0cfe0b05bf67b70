package dev.throng.server.store;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.read;
import static dev.throng.server.store.Rig.spawn;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.command.Outcome;
import dev.throng.engine.event.Event;
import dev.throng.engine.view.AgentView;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.ReleaseStore.Acknowledged;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Upgrades from the stores that the releases' own jars left. */
@Timeout(120)
class ReleaseStoresTest {
    /** The advisory lock that a running member of 0.2 holds. */
    private static final long MEMBERS_LOCK = 0x7468726f6e67L;

    @TempDir
    private Path data;

    @ParameterizedTest
    @ValueSource(strings = {"0.1-stopped", "0.2-stopped", "0.2-stopped-postgresql"})
    void aStoppedStoreOpensWhole(String name) throws IOException {
        ReleaseStore store = ReleaseStore.unpack(name, data);

        try (Rig rig = store.open(false)) {
            store.worlds().forEach((world, seen) -> assertWhole(rig.worlds.get(world), seen));
            assertThat(rig.archetypes.library().names())
                    .hasSize((int) rig.number("SELECT COUNT(*) FROM archetype"))
                    .contains("marker", "grunt");
            assertThat(step(rig.worlds.get("stepped"), 5).tick()).isEqualTo(35);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1-killed", "0.2-killed", "0.2-killed-postgresql"})
    void aKilledStoreIsRefusedAndStaysAsItWas(String name) throws IOException {
        ReleaseStore store = ReleaseStore.unpack(name, data);
        List<?> before = contents(store);

        assertThatThrownBy(() -> store.open(false))
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll(
                        "'demo' (",
                        "'stepped' (30 ticks and 6 requests after tick 30)",
                        "'new' (30 ticks and 6 requests after tick 0)")
                .hasMessageNotContaining("idle");

        assertThat(contents(store)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1-killed", "0.2-killed"})
    void aKilledStoreIsNotCopied(String name) throws IOException {
        ReleaseStore store = ReleaseStore.unpack(name, data);
        List<?> before = contents(store);
        String target = TestPostgres.shared().newDatabase();

        assertThatThrownBy(() -> StoreCopy.run(data, new StoreSettings(target, null, null)))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining("'stepped'");

        assertThat(contents(store)).isEqualTo(before);
        assertThat(tablesOf(target)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1-killed", "0.2-killed", "0.2-killed-postgresql"})
    void aKilledStoreOpensWithoutItsJournalsAndUsesNoNumberAgain(String name) throws IOException {
        ReleaseStore store = ReleaseStore.unpack(name, data);
        store.open(true).close();

        try (Rig rig = store.open(false)) {
            assertWhole(rig.worlds.get("idle"), store.worlds().get("idle"));
            assertThat(rig.worlds.status("stepped").tick()).isEqualTo(30);
            assertThat(markersOf(rig.worlds.get("stepped"))).isEqualTo(Map.of(7L, 10.0, 8L, 11.0, 9L, 12.0));
            assertThat(markersOf(rig.worlds.get("new"))).isEmpty();
            for (String world : List.of("demo", "stepped", "new")) {
                assertGoesOnPast(rig.worlds.get(world), store.worlds().get(world));
            }
        }
    }

    @Test
    void noJournalIsDroppedWhileAnotherMemberRuns() throws IOException, SQLException {
        ReleaseStore store = ReleaseStore.unpack("0.2-killed-postgresql", data);
        List<?> before = contents(store);
        Duration minute = Duration.ofMinutes(1);
        Settings discarding = new Settings(data, data, 1, minute, minute, minute, true);

        try (Connection member = DriverManager.getConnection(store.url());
                Statement statement = member.createStatement()) {
            statement.execute("SELECT pg_advisory_lock_shared(" + MEMBERS_LOCK + ")");

            assertThatThrownBy(() -> StoreOpener.open(discarding, new StoreSettings(store.url(), null, null), true))
                    .isInstanceOf(StartupException.class)
                    .hasMessageContaining("while no other member runs");
        }
        assertThat(contents(store)).isEqualTo(before);
    }

    private static void assertWhole(LiveWorld world, Acknowledged seen) {
        assertThat(world.status().tick()).isGreaterThanOrEqualTo(seen.tick());
        assertThat(world.status().instance()).startsWith(seen.instance());
        assertThat(markersOf(world)).hasSize(3).isEqualTo(seen.markers());
        assertThat(eventsOf(world))
                .map(event -> "%d %d %s %d"
                        .formatted(
                                event.seq(), event.tick(), event.type().name().toLowerCase(Locale.ROOT), event.agent()))
                .startsWith(seen.events().toArray(String[]::new));
    }

    private static void assertGoesOnPast(LiveWorld world, Acknowledged seen) {
        Outcome.Done spawned = (Outcome.Done) apply(world, spawn("marker", 1));

        assertThat(world.status().instance()).isNotEqualTo(seen.instance()).hasSize(36);
        assertThat(spawned.ids().get(0)).isGreaterThan(seen.lastId());
        assertThat(eventsOf(world))
                .isNotEmpty()
                .allMatch(event -> event.seq() > seen.events().size());
    }

    private static List<Event> eventsOf(LiveWorld world) {
        return read(world, state -> state.events().after(0, 100_000)).events();
    }

    private static Map<Long, Double> markersOf(LiveWorld world) {
        return read(world, state -> state.query().agents(null, "marker", 0, 100)).stream()
                .collect(Collectors.toMap(AgentView::id, AgentView::hp));
    }

    /** SQLite's files, or every row of every table. */
    private static List<?> contents(ReleaseStore store) throws IOException {
        if (store.url().isEmpty()) {
            return List.of(
                    HexFormat.of().formatHex(Files.readAllBytes(store.folder().resolve("throng.db"))),
                    HexFormat.of().formatHex(Files.readAllBytes(store.folder().resolve("throng.db-wal"))));
        }
        return tablesOf(store.url()).stream()
                .map(table -> StoreFiles.sql(store.url())
                        .queryForList("SELECT CAST(t AS TEXT) FROM " + table + " t ORDER BY 1", String.class))
                .toList();
    }

    private static List<String> tablesOf(String url) {
        return StoreFiles.sql(url)
                .queryForList("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1", String.class);
    }
}
