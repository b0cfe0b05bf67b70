package dev.throng.engine.world;

import dev.throng.engine.Arena;
import dev.throng.engine.Probe;
import dev.throng.engine.RandomArchetypes;
import dev.throng.engine.archetype.NodeTypes;
import dev.throng.engine.state.Workers;
import dev.throng.engine.team.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A world of random archetypes among walls, and random commands for it. A seed gives one game. */
final class RandomGame {
    private static final int KINDS = 3;

    final Arena arena;
    private final Random random;
    private final RandomArchetypes archetypes;
    private final int reach;
    private final boolean hasFloors;

    /** With a probe, every node is watched. */
    RandomGame(long seed, int agents, Probe probe) {
        this(seed, agents, probe, false);
    }

    RandomGame(long seed, int agents, Probe probe, boolean hasFloors, String... moreKeys) {
        this(seed, agents, probe, hasFloors, random -> new RandomArchetypes(random, probe != null), 10, moreKeys);
    }

    RandomGame(
            long seed,
            int agents,
            Probe probe,
            boolean hasFloors,
            Function<Random, RandomArchetypes> writer,
            int tickRate,
            String... moreKeys) {
        this.hasFloors = hasFloors;
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        archetypes = writer.apply(random);
        reach = 10 + (int) Math.sqrt(agents);
        arena = new Arena(
                probe == null ? NodeTypes.STANDARD : probe.nodeTypes(),
                "seed: " + seed,
                "tick_rate: " + tickRate,
                "max_agents: " + agents * 3 / 2,
                "max_projectiles: " + agents,
                random.nextBoolean() ? "" : "teams: {team2: {default: neutral, ally: [team0]}}",
                String.join("\n", moreKeys),
                level());
        arena.define("player", "{}");
        archetypes.all(KINDS).forEach(arena::define);
        for (int i = 0; i < 2 * KINDS; i++) {
            arena.spawn(
                    "kind" + i % KINDS,
                    0,
                    0,
                    "team: team%d, count: %d, spread: %d".formatted(i % 2, agents / (2 * KINDS), reach));
        }
    }

    /** Sends a few commands, some of which are refused, and runs a tick. */
    void play(Workers workers) {
        for (int i = random.nextInt(4); i > 0; i--) {
            command();
        }
        if (random.nextBoolean()) {
            combatCommand();
        }
        arena.tick(1, workers);
    }

    private void command() {
        long[] ids = arena.world().query().ids();
        String agent = "agent: " + (ids.length == 0 ? 1 : ids[random.nextInt(ids.length)]);
        switch (random.nextInt(14)) {
            case 0 -> arena.send("op: spawn, archetype: player, position: " + point());
            case 1 ->
                arena.send("op: spawn, archetype: kind" + random.nextInt(KINDS) + ", count: 2, position: " + point());
            case 2 -> arena.send("op: damage, " + agent + ", source: 1, amount: " + random.nextInt(200));
            case 3 -> arena.send("op: area_damage, amount: 40, radius: 4, center: " + point());
            case 4 -> arena.send(random.nextBoolean() ? "op: heal, amount: 20, " + agent : attention(agent));
            case 5 -> arena.send("op: despawn, " + agent);
            case 6 ->
                arena.send("op: update, " + agent + ", hp: " + 50 * random.nextInt(3) + ", max_hp: "
                        + (60 + 40 * random.nextInt(3)) + ", team: team" + random.nextInt(3));
            case 7 -> arena.send("op: update, " + agent + ", position: " + point() + ", velocity: " + point());
            case 8 ->
                arena.send("op: update, " + agent + ", blackboard: {flag: true, tired: false, other: 2, n: "
                        + random.nextInt(4) + "}");
            case 9 -> arena.pause(!arena.world().paused() && random.nextInt(4) == 0);
            case 10 ->
                arena.world().query().openTasks().stream()
                        .limit(3)
                        .forEach(task -> arena.must("op: complete_task, status: success, request: " + task.request()));
            case 11, 12 -> changeLevel();
            default -> reloadSometimes();
        }
    }

    private void combatCommand() {
        long[] ids = arena.world().query().ids();
        long agent = ids.length == 0 ? 1 : ids[random.nextInt(ids.length)];
        String effect = "agent: %d, effect: E%d".formatted(agent, random.nextInt(2));
        arena.send(
                switch (random.nextInt(6)) {
                    case 0 ->
                        "op: set_relation, team: team%d, other: team%d, relation: %s"
                                .formatted(random.nextInt(3), random.nextInt(3), Relation.values()[random.nextInt(3)]);
                    case 1 ->
                        "op: apply_effect, %s, source: 1, duration: 1.5, damage_per_second: 30, stun: %b"
                                .formatted(effect, random.nextBoolean());
                    case 2 -> "op: remove_effect, " + effect;
                    case 3 ->
                        "op: shoot, source: %d, position: %s, velocity: {x: 7, y: %d}, pierce: 2"
                                .formatted(agent, point(), coordinate());
                    case 4 -> "op: push, agent: %d, by: %s, duration: 0.9".formatted(agent, point());
                    default ->
                        "op: area_damage, amount: 9, radius: 9, fov_angle: 120, knockback: 2, source: %d, center: %s"
                                .formatted(agent, point());
                });
    }

    private String attention(String agent) {
        String source = ", source: " + (1 + random.nextInt(9));
        return random.nextBoolean()
                ? "op: add_threat, " + agent + source + ", amount: " + (random.nextInt(60) - 10)
                : "op: noise, radius: 9, position: " + point() + (random.nextBoolean() ? source : "");
    }

    private void reloadSometimes() {
        int kind = random.nextInt(3 * KINDS);
        if (kind < KINDS) {
            arena.define("kind" + kind, archetypes.archetype(kind));
        }
    }

    private void changeLevel() {
        String obstacle = "obstacle: " + (random.nextBoolean() ? "gate" : "crate");
        switch (random.nextInt(7)) {
            case 0, 1 -> arena.send("op: set_obstacle, " + obstacle + ", enabled: " + random.nextBoolean());
            case 2 -> arena.send("op: set_obstacle, " + obstacle + ", points: " + triangle());
            case 3 ->
                arena.send("op: set_obstacle, " + obstacle + ", blocks: ["
                        + (random.nextBoolean() ? "sight]" : "movement]"));
            case 4 -> arena.send("op: remove_obstacle, obstacle: crate");
            case 5 ->
                arena.send("op: set_link, link: jump, enabled: %s, cost: %d"
                        .formatted(random.nextBoolean(), random.nextInt(20)));
            default -> arena.replaceLevel(level());
        }
    }

    /** Two storeys with gaps, which ramps join, all cut to the size of the game. */
    private String floors() {
        int side = 7;
        double cell = 2.0 * reach / (side - 1);
        List<String> vertices = IntStream.range(0, 2 * side * side)
                .mapToObj(i -> "[%s, %s, %s]"
                        .formatted(
                                i % side * cell - reach,
                                i / side % side * cell - reach,
                                i / (side * side) * 3 + random.nextInt(3) * 0.2))
                .toList();
        List<List<Integer>> polygons = new ArrayList<>();
        for (int i = 0; i < side * (side - 1); i++) {
            int up = i + side * side;
            if (i % side == side - 1) {
                continue;
            }
            if (i % 11 == 5) {
                polygons.add(List.of(i, up + 1, up + side + 1, i + side));
                continue;
            }
            IntStream.of(i, up)
                    .filter(corner -> random.nextInt(6) > 0)
                    .forEach(corner -> polygons.add(List.of(corner, corner + 1, corner + side + 1, corner + side)));
        }
        String occluders = random.nextBoolean()
                ? ""
                : ", occluders: {vertices: %s, triangles: [[49, 55, 97], [10, 59, 38]]}".formatted(vertices);
        return """
                navmesh: {vertices: %s, polygons: %s%s}
                obstacles: [{name: gate, points: %s}]
                regions:
                  - {name: water, points: %s, speed_scale: 0.5, cost: 3, events: true, height: 1}
                  - {name: road, points: %s, speed_scale: 2, events: true}
                links: [{name: jump, from: %s, to: %s, two_way: true, duration: 0.3, action: A}]
                """.formatted(vertices, polygons, occluders, triangle(), triangle(), triangle(), point(), point());
    }

    private String height() {
        return hasFloors && random.nextInt(4) > 0 ? ", z: " + random.nextInt(4) : "";
    }

    private String level() {
        if (hasFloors) {
            return floors();
        }
        String bounds = random.nextBoolean()
                ? ""
                : "bounds: {min: {x: -%1$d, y: -%1$d}, max: {x: %1$d, y: %1$d}}\n".formatted(reach);
        String walls = bounds + "walls: "
                + Stream.generate(this::triangle).limit(reach / 2).toList();
        return random.nextInt(4) == 0
                ? walls
                : walls + """

                obstacles: [{name: gate, points: %s}]
                regions:
                  - {name: water, speed_scale: 0.5, cost: 3, events: true}
                  - {name: road, points: %s, speed_scale: 2, events: true}
                links: [{name: jump, from: %s, to: %s, two_way: true, duration: 0.3, action: A}]
                tiles: {size: 2, origin: %s, rows: ["###~~~", "#.#~#~", "###~~~"], legend: {"#": wall, "~": {region: water}}}
                """.formatted(triangle(), triangle(), point(), point(), point());
    }

    private String triangle() {
        int x = coordinate();
        int y = coordinate();
        return "[{x: %d, y: %d}, {x: %d, y: %d}, {x: %d, y: %d}]"
                .formatted(x, y, x + 6, y + 1, x + 1, y + 3)
                .replace("}", height() + "}");
    }

    private String point() {
        return "{x: " + coordinate() + ", y: " + coordinate() + height() + "}";
    }

    private int coordinate() {
        return random.nextInt(2 * reach) - reach;
    }
}
