package dev.throng.bench.feed;

import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.bench.server.BenchServer;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.value.Datum;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;

/** 40 copies of the demo side by side in one world, and one client that takes all of it as JSON on every tick. */
public final class DemoViewer {
    private static final int COPIES = 40;
    private static final int COLUMNS = 8;

    /** So far apart that a barracks counts only its own army. */
    private static final double PITCH = 300;

    private DemoViewer() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (BenchServer server = new BenchServer()) {
            server.create(demos());
            try (Watch watch = new Watch(server.worlds().get("demos"), List.of(server.feed("demos", "format=json")))) {
                Watch.Result result = watch.measure(450, () -> {});
                long frames = result.seen().frames();
                new Table("Agents", "Ticks/s", "Tick p50, ms", "Tick p99, ms", "Frames/s", "MB/s")
                        .row(
                                "%,d | %.1f | %.1f | %.1f | %.1f | %.1f",
                                result.seen().sightings() / frames,
                                result.ticks() / result.seconds(),
                                result.tick().p50Seconds() * 1e3,
                                result.tick().p99Seconds() * 1e3,
                                frames / result.seconds(),
                                result.seen().bytes() / result.seconds() / 1e6);
            }
        }
    }

    private static WorldSpec demos() throws IOException {
        String yaml = new ClassPathResource("samples/worlds/demo.yaml").getContentAsString(StandardCharsets.UTF_8);
        WorldSpec demo = WorldReader.read(
                Format.YAML.parse(yaml, Limits.DEFAULT), null, Samples.shipped().names(), Limits.DEFAULT);
        List<List<Vec>> walls = new ArrayList<>();
        List<SpawnCommand> spawns = new ArrayList<>();
        for (int copy = 0; copy < COPIES; copy++) {
            Vec offset = new Vec(PITCH * (copy % COLUMNS), PITCH * Math.floorDiv(copy, COLUMNS));
            demo.level()
                    .walls()
                    .forEach(wall -> walls.add(
                            wall.stream().map(corner -> moved(corner, offset)).toList()));
            demo.spawns().forEach(spawn -> spawns.add(moved(spawn, offset)));
        }
        return new WorldSpec(
                "demos",
                "",
                demo.seed(),
                demo.tickRate(),
                ClockMode.REALTIME,
                false,
                demo.durable(),
                true,
                demo.maxAgents(),
                LevelSpec.ofWalls(null, walls),
                demo.combat(),
                spawns,
                demo.dormancy());
    }

    private static SpawnCommand moved(SpawnCommand spawn, Vec offset) {
        Map<String, Datum> blackboard = new LinkedHashMap<>(spawn.blackboard());
        blackboard.replaceAll((name, value) -> value instanceof Datum.Vector place
                ? new Datum.Vector(place.x() + offset.x(), place.y() + offset.y())
                : value);
        return new SpawnCommand(
                spawn.archetype(),
                spawn.count(),
                moved(spawn.position(), offset),
                spawn.spread(),
                spawn.facing(),
                spawn.team(),
                spawn.hp(),
                spawn.maxHp(),
                spawn.invulnerable(),
                blackboard);
    }

    private static Vec moved(Vec point, Vec offset) {
        return new Vec(point.x() + offset.x(), point.y() + offset.y());
    }
}
