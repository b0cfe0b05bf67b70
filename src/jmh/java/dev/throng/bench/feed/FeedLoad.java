package dev.throng.bench.feed;

import dev.throng.bench.Table;
import dev.throng.bench.server.BenchServer;
import dev.throng.bench.server.LiveBattle;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.stream.IntStream;

/** 200 clients each follow an agent of a durable battle, with about 100 in view, at 20 frames a second. */
public final class FeedLoad {
    private static final int CLIENTS = 200;
    private static final int RADIUS = 55;
    private static final int AGENTS = 20_000;

    private FeedLoad() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (BenchServer server = new BenchServer()) {
            Table table = new Table(
                    "Agents",
                    "Format",
                    "In view",
                    "Ticks/s",
                    "Tick p50, ms",
                    "Tick p99, ms",
                    "Frames/s a client",
                    "kB/s a client",
                    "Capture, µs a frame",
                    "Send, µs a frame");
            measure(server, AGENTS, "protobuf", 600, table);
            measure(server, AGENTS, "json", 300, table);
            measure(server, 5 * AGENTS, "protobuf", 30, table);
        }
    }

    private static void measure(BenchServer server, int agents, String format, int warmUpTicks, Table table)
            throws InterruptedException {
        LiveBattle battle = LiveBattle.on(server, "battle", agents, 1);
        List<URI> feeds = IntStream.range(0, CLIENTS)
                .mapToObj(client -> server.feed(
                        "battle",
                        "format=%s&rate=20&radius=%d&follow=%d"
                                .formatted(format, RADIUS, 1 + client * (agents / CLIENTS))))
                .toList();
        try (Watch watch = new Watch(battle.world(), feeds)) {
            battle.start();
            Watch.Result result = watch.measure(warmUpTicks, battle::reinforce);
            long frames = result.seen().frames();
            table.row(
                    "%,d | %s | %d | %.1f | %.1f | %.1f | %.1f | %.1f | %.0f | %.0f",
                    agents,
                    format,
                    result.seen().sightings() / frames,
                    result.ticks() / result.seconds(),
                    result.tick().p50Seconds() * 1e3,
                    result.tick().p99Seconds() * 1e3,
                    frames / result.seconds() / CLIENTS,
                    result.seen().bytes() / result.seconds() / CLIENTS / 1e3,
                    result.captureNanos() / 1e3 / frames,
                    result.sendNanos() / 1e3 / frames);
        }
        server.worlds().delete("battle");
    }
}
