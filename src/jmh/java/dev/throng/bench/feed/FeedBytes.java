package dev.throng.bench.feed;

import dev.throng.bench.Armies;
import dev.throng.bench.Table;
import dev.throng.bench.server.BenchServer;
import dev.throng.bench.server.LiveBattle;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.server.loop.LiveWorld;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/** What a walking crowd, an idle one and a battle cost on the wire: all payload bytes, at 20 frames a second. */
public final class FeedBytes {
    private static final int AGENTS = 5000;
    private static final int FRAMES = 200;
    private static final String ANIMATED = """
            clips: {Idle: {frames: 48}, Walk: {frames: 24}, Hit: {frames: 8}, Death: {frames: 30}}
            modules:
              enemy_animation: {idle: Idle, walk: Walk, hit: Hit, death: Death}
            """;

    private static final String CROWD =
            "{name: %s, clock: manual, tick_rate: 20, durable: false, spawns: [{archetype: %s, count: %d, spread: 140}]}";

    private FeedBytes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (BenchServer server = new BenchServer()) {
            server.send("PUT", "/archetypes/walking", ANIMATED + "tree: wander");
            server.send("PUT", "/archetypes/idle", ANIMATED + "tree: {wait: 1000}");
            Table table = new Table(
                    "Crowd",
                    "In view",
                    "Moving",
                    "Protobuf, bytes a frame",
                    "Per agent in view",
                    "Per moving agent",
                    "JSON, bytes a frame",
                    "Per agent in view",
                    "Per moving agent");
            for (String crowd : List.of("walking", "idle")) {
                server.send("POST", "/worlds", CROWD.formatted(crowd, crowd, AGENTS));
                LiveWorld world = server.worlds().get(crowd);
                LiveWorld.await(world.step(90, null));
                measure(server, crowd, List.of("", "&x=0&y=0&radius=20", "&x=9000&y=0&radius=1"), () -> {}, table);
            }
            LiveBattle battle = startBattle(server);
            measure(server, "battle", List.of("", "&x=350&y=350&radius=55"), battle::reinforce, table);
        }
    }

    /** Ten seconds of it, with the dead replaced. */
    private static LiveBattle startBattle(BenchServer server) throws IOException, InterruptedException {
        Armies armies = new Armies(AGENTS, 1);
        LevelSpec level = armies.level("battle", false).level();
        JsonMapper json = JsonMapper.shared();
        server.send(
                "POST",
                "/worlds",
                "{name: battle, seed: 1, clock: manual, tick_rate: 20, durable: false, bounds: %s, walls: %s}"
                        .formatted(json.writeValueAsString(level.bounds()), json.writeValueAsString(level.walls())));
        LiveBattle battle = new LiveBattle(armies, server.worlds().get("battle"));
        for (int second = 0; second < 10; second++) {
            battle.reinforce();
            LiveWorld.await(battle.world().step(20, null));
        }
        return battle;
    }

    /** {@code commands} runs before each tick. */
    private static void measure(BenchServer server, String crowd, List<String> views, Runnable commands, Table table)
            throws InterruptedException {
        LiveWorld world = server.worlds().get(crowd);
        List<Viewer> viewers = new ArrayList<>();
        for (String view : views) {
            viewers.add(new Viewer(server.feed(crowd, "format=protobuf" + view)));
            viewers.add(new Viewer(server.feed(crowd, "format=json" + view)));
        }
        step(world, viewers, commands, 1);
        List<Viewer.Tally> before = viewers.stream().map(Viewer::tally).toList();
        step(world, viewers, commands, FRAMES);
        List<Viewer.Tally> used = IntStream.range(0, viewers.size())
                .mapToObj(i -> viewers.get(i).tally().since(before.get(i)))
                .toList();
        for (int view = 0; view < used.size(); view += 2) {
            print(table, crowd, used.get(view), used.get(view + 1));
        }
        viewers.forEach(Viewer::close);
    }

    private static void step(LiveWorld world, List<Viewer> viewers, Runnable commands, int ticks)
            throws InterruptedException {
        for (int done = 0; done < ticks; done++) {
            commands.run();
            long tick = LiveWorld.await(world.step(1, null)).tick();
            for (Viewer viewer : viewers) {
                viewer.awaitTick(tick);
            }
        }
    }

    private static void print(Table table, String crowd, Viewer.Tally protobuf, Viewer.Tally json) {
        table.row(
                "%s | %,d | %,d | %s | %s",
                crowd,
                protobuf.sightings() / FRAMES,
                protobuf.moves() / FRAMES,
                cost(protobuf, protobuf.moves()),
                cost(json, protobuf.moves()));
    }

    private static String cost(Viewer.Tally used, long moves) {
        return String.format(
                Locale.ROOT,
                "%,.1f | %s | %s",
                used.bytes() / (double) used.frames(),
                share(used.bytes(), used.sightings()),
                share(used.bytes(), moves));
    }

    private static String share(long bytes, long agents) {
        return agents == 0 ? "" : String.format(Locale.ROOT, "%.2f", bytes / (double) agents);
    }
}
