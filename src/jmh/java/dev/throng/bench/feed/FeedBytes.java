package dev.throng.bench.feed;

import dev.throng.bench.Table;
import dev.throng.bench.server.BenchServer;
import dev.throng.server.loop.LiveWorld;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What a walking crowd and an idle one cost on the wire: all payload bytes, at 20 frames a second. */
public final class FeedBytes {
    private static final int AGENTS = 5000;
    private static final int FRAMES = 200;
    private static final String ANIMATED = """
            clips: {Idle: {frames: 48}, Walk: {frames: 24}, Hit: {frames: 8}, Death: {frames: 30}}
            modules:
              enemy_animation: {idle: Idle, walk: Walk, hit: Hit, death: Death}
            """;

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
                    "Per moving agent",
                    "JSON, bytes a frame",
                    "Per moving agent");
            measure(server, "walking", table);
            measure(server, "idle", table);
        }
    }

    private static void measure(BenchServer server, String crowd, Table table)
            throws IOException, InterruptedException {
        server.send(
                "POST",
                "/worlds",
                "{name: %s, clock: manual, tick_rate: 20, durable: false, spawns: [{archetype: %s, count: %d, spread: 140}]}"
                        .formatted(crowd, crowd, AGENTS));
        LiveWorld world = server.worlds().get(crowd);
        LiveWorld.await(world.step(90, null));
        List<Viewer> viewers = new ArrayList<>();
        for (String view : List.of("", "&x=0&y=0&radius=20", "&x=9000&y=0&radius=1")) {
            viewers.add(new Viewer(server.feed(crowd, "format=protobuf" + view)));
            viewers.add(new Viewer(server.feed(crowd, "format=json" + view)));
        }
        step(world, viewers, 1);
        List<Viewer.Tally> before = viewers.stream().map(Viewer::tally).toList();
        step(world, viewers, FRAMES);
        List<Viewer.Tally> used = IntStream.range(0, viewers.size())
                .mapToObj(i -> viewers.get(i).tally().since(before.get(i)))
                .toList();
        for (int view = 0; view < used.size(); view += 2) {
            print(table, crowd, used.get(view), used.get(view + 1));
        }
        viewers.forEach(Viewer::close);
    }

    private static void step(LiveWorld world, List<Viewer> viewers, int ticks) throws InterruptedException {
        for (int done = 0; done < ticks; done++) {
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
        String share = moves == 0 ? "" : String.format(Locale.ROOT, "%.2f", used.bytes() / (double) moves);
        return String.format(Locale.ROOT, "%,.1f | %s", used.bytes() / (double) used.frames(), share);
    }
}
