package dev.throng.engine.world;

import static java.util.stream.Collectors.joining;

import dev.throng.engine.Arena;
import dev.throng.engine.SampleSources;
import dev.throng.engine.Samples;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.combat.SetRelationCommand;
import dev.throng.engine.combat.effect.ApplyEffectCommand;
import dev.throng.engine.combat.effect.StatusEffect;
import dev.throng.engine.combat.projectile.ShootCommand;
import dev.throng.engine.combat.projectile.Shot;
import dev.throng.engine.command.Command;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.floors.Meshes;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.state.Workers;
import dev.throng.engine.team.Relation;
import dev.throng.engine.value.Datum;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Builds varied worlds, and prints for each the memory that it really holds and its estimate. It needs a JVM of its own. */
final class WeighedWorlds {
    static final Map<String, Supplier<World>> CASES = new LinkedHashMap<>();

    /** The cases that most servers run. */
    static final Set<String> COMMON = Set.of("a big battle", "a dungeon match", "a mesh level");

    private static final String KEEPER = "{blackboard: {items: [], word: '', n: 0}}";
    private static final String NAMED_BAR = "{name: bar%d, points: %s}";

    static {
        // First, before Samples holds the same generated classes.
        CASES.put("a dungeon match", WeighedWorlds::dungeon);
        CASES.put("a big battle", () -> battle(new Arena(walls()), 3000, 100, 400));
        CASES.put("a mesh level", () -> battle(new Arena("navmesh: " + Meshes.rooms(60)), 100, 30, 1200));
        CASES.put("forty grunts", () -> battle(new Arena(), 20, 8, 4000));
        CASES.put("plain agents", () -> crowd("{}", 30_000).tick(1).world());
        CASES.put("grunts in a fight", () -> fight().tick(10).world());
        CASES.put("restored grunts", () -> restored(fight().tick(10).world()));
        CASES.put("a shared list", () -> sharedList().tick(1).world());
        CASES.put("a restored shared list", () -> restored(sharedList().world()));
        CASES.put("own lists", () -> each(200, i -> list(500, k -> new Datum.Vector(i, k))));
        CASES.put("long strings", () -> each(30, i -> list(100, k -> text(i * 100 + k, "x", 1000))));
        CASES.put("wide strings", () -> each(30, i -> list(100, k -> text(i * 100 + k, "ж", 400))));
        CASES.put("short strings", () -> each(100, i -> list(300, k -> text(i * 300 + k, "x", 4))));
        CASES.put("restored strings", () -> restored(each(100, i -> list(300, k -> text(i * 300 + k, "x", 4)))));
        CASES.put(
                "lists that trees build",
                () -> crowd(listMaker("set_var: {variable: items, value: %s}"), 3000)
                        .tick(3)
                        .world());
        CASES.put(
                "events with data",
                () -> crowd(listMaker("emit: {signal: s, data: {a: n, b: %s}}"), 500)
                        .tick(10)
                        .world());
        CASES.put(
                "restored events",
                () -> restored(crowd("tree: {emit: {signal: s, data: {a: 1, b: 2}}}", 500)
                        .tick(40)
                        .world()));
        CASES.put(
                "a full log",
                () -> crowd("tree: {emit: {signal: s, data: {a: random()}}}", 500)
                        .tick(250)
                        .world());
        CASES.put(
                "open tasks",
                () -> crowd("tree: {remote_task: {task: t, args: {a: random()}}}", 10_000)
                        .tick(2)
                        .world());
        CASES.put("agents on floors", () -> {
            Arena arena = new Arena(Meshes.BRIDGE);
            arena.define("a", "blackboard: {p: {x: 0, y: 0}, q: {x: 0, y: 0}}");
            arena.spawn("a", 5, 5, "count: 30000, spread: 4");
            return arena.tick(1).world();
        });
        CASES.put("a mesh with a crate", () -> {
            Arena arena = new Arena("navmesh: " + Meshes.hills(70));
            arena.must("op: set_obstacle, obstacle: crate, points: [{x: 9, y: 1}, {x: 20, y: 1}, {x: 9, y: 20}]");
            arena.spawn("tree: {move_to: 'vec(60, 60)'}");
            return arena.tick(3).world();
        });
        CASES.put("dormant agents", () -> {
            Arena arena = new Arena("dormancy: {distance: 80}");
            arena.define("a", "tree: {wait: 9}");
            arena.spawn("a", 0, 0, "count: 30000, spread: 1000");
            return arena.tick(2).world();
        });
        CASES.put("scattered dormant agents", () -> {
            Arena arena = new Arena("dormancy: {distance: 8}");
            arena.define("a", "tree: {wait: 9}");
            arena.spawn("a", 0, 0, "count: 30000, spread: 5000");
            return arena.tick(2).world();
        });
        CASES.put("effects", () -> afflicted(20_000, 3));
        CASES.put("projectiles", WeighedWorlds::volley);
        CASES.put("threat, tokens and motion", () -> crowd("""
                modules: {perception: {}, threat: {}}
                tree: {token: {pool: p, child: {condition: facing(self) > ai_damage_taken}}}
                """, 20_000).tick(3).world());
        CASES.put("many teams", () -> teams(10_000, 10_000));
        CASES.put("one agent in many teams", () -> teams(1, 30_000));
        CASES.put("walls, radii and paths", () -> walled(3));
        CASES.put("walls that cross", () -> crossing(bars(50, "%2$s", "walls: [", "]")));
        CASES.put("obstacles that cross", () -> crossing(bars(50, NAMED_BAR, "obstacles: [", "]")));
        CASES.put(
                "long obstacles on a mesh",
                () -> crossing("navmesh: " + Meshes.hills(60) + "\n" + bars(25, NAMED_BAR, "obstacles: [", "]")));
        CASES.put("many relations", WeighedWorlds::relations);
        CASES.put("tiles and obstacles", WeighedWorlds::tiled);
        CASES.put("many archetypes", WeighedWorlds::manyArchetypes);
        CASES.put("a tree of subtrees", WeighedWorlds::subtrees);
        CASES.put("inlined conditions", () -> conditions(30, 100, ""));
        CASES.put("conditions with classes of their own", () -> conditions(3, 1000, ""));
        CASES.put("long formulas", () -> conditions(2, 100, "+n-1".repeat(200)));
        CASES.put(
                "after a mass despawn",
                () -> crowd("tree: {sequence: [{emit: bye}, despawn]}", 60_000)
                        .tick(80)
                        .world());
    }

    private WeighedWorlds() {}

    private static World afflicted(int agents, int effectsEach) {
        World world = crowd("{}", agents).world();
        for (int i = 0; i < agents * effectsEach; i++) {
            StatusEffect effect = new StatusEffect(("e" + i / agents).intern(), 9.0, 1, 0, 1, 1, false, 1);
            world.apply(new ApplyEffectCommand(1 + i % agents, effect, null));
        }
        return world;
    }

    private static World volley() {
        World world = new Arena("max_projectiles: 30000").world();
        for (int i = 0; i < 30_000; i++) {
            world.apply(new ShootCommand(new Shot(new Vec(i, 0), new Vec(0, 1), 30, 1, 0, 0, "arrow"), null));
        }
        return world;
    }

    public static void main(String[] arguments) {
        CASES.forEach((name, maker) -> {
            World[] world = {maker.get()};
            long estimate = world[0].estimatedBytes();
            long copyEstimate = world[0].bytesToCopy();
            Snapshot[] copy = {world[0].snapshot()};
            long withCopy = usedHeap();
            copy[0] = null;
            long withWorld = usedHeap();
            long withCode = usedMetaspace();
            world[0] = null;
            long heap = withWorld - usedHeap();
            long code = Math.max(0, withCode - usedMetaspace());
            System.out.printf(
                    Locale.ROOT, "%s;%d;%d;%d;%d%n", name, heap + code, estimate, withCopy - withWorld, copyEstimate);
        });
    }

    /** As the last collection left it, which leaves out the threads' allocation buffers. */
    private static long usedHeap() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .map(MemoryPoolMXBean::getCollectionUsage)
                .filter(Objects::nonNull)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
    }

    /** Generated classes lie here, until the collection after their last use. */
    private static long usedMetaspace() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals("Metaspace"))
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
    }

    static Arena crowd(String yaml, int count) {
        Arena arena = new Arena();
        arena.define("kind", yaml);
        arena.spawn("kind", 0, 0, "spread: 500, count: " + count);
        return arena;
    }

    /** An archetype whose one node is given a list of 30 numbers that it makes anew on each tick. */
    static String listMaker(String node) {
        String list = "\"{" + "random(), ".repeat(29) + "n}\"";
        return "{blackboard: {items: [], n: 0}, tree: {" + node.formatted(list) + "}}";
    }

    static Arena sharedList() {
        String points =
                IntStream.range(0, 500).mapToObj(i -> "{x: " + i + ", y: 1}").collect(joining(", "));
        return crowd("blackboard: {route: [" + points + "]}", 10_000);
    }

    static Datum list(int size, IntFunction<Datum> item) {
        return new Datum.Items(IntStream.range(0, size).mapToObj(item).toList());
    }

    static Datum text(int number, String letter, int letters) {
        return new Datum.Text(number + letter.repeat(letters));
    }

    static Command update(long agent, String team, Map<String, Datum> blackboard) {
        return new UpdateCommand(agent, null, null, null, team, null, null, null, blackboard);
    }

    /** 400 pillars, 10 apart. */
    static String walls() {
        return IntStream.range(0, 400)
                .mapToObj(i -> "[{x: %1$d, y: %2$d}, {x: %3$d, y: %2$d}, {x: %3$d, y: %4$d}, {x: %1$d, y: %4$d}]"
                        .formatted(i % 20 * 10, i / 20 * 10, i % 20 * 10 + 4, i / 20 * 10 + 4))
                .collect(joining(", ", "walls: [", "]"));
    }

    private static World each(int agents, IntFunction<Datum> items) {
        World world = crowd(KEEPER, agents).tick(1).world();
        for (int id = 1; id <= agents; id++) {
            world.apply(update(id, null, Map.of("items", items.apply(id))));
        }
        return world;
    }

    private static Arena fight() {
        Arena arena = new Arena();
        arena.define("grunt", Samples.LIBRARY.find("grunt").source().text());
        arena.spawn("grunt", 0, 0, "team: red, spread: 150, count: 4000");
        arena.spawn("grunt", 0, 0, "team: blue, spread: 150, count: 4000");
        return arena;
    }

    /** Two sides of so many grunts fight round one spot, and new ones replace the fallen. */
    static World battle(Arena arena, int eachSide, int spread, int ticks) {
        arena.define("grunt", Samples.LIBRARY.find("grunt").source().text());
        for (int tick = 0; tick < ticks; tick += 20) {
            Map<String, Integer> living = arena.world().query().livingByTeam();
            for (String team : List.of("red", "blue")) {
                int missing = eachSide - living.getOrDefault(team, 0);
                if (missing > 0) {
                    arena.spawn(
                            "grunt",
                            spread,
                            spread,
                            "team: %s, spread: %d, count: %d".formatted(team, spread, missing));
                }
            }
            arena.tick(20);
        }
        return arena.world();
    }

    /** The sample in a full server, with archetypes that nobody else holds, while raiders go on coming. */
    private static World dungeon() {
        ArchetypeLibrary library = ArchetypeLibrary.EMPTY.with(SampleSources.archetypes(), Limits.DEFAULT);
        Value document = Format.YAML.parse(SampleSources.read(Path.of("config/worlds/dungeon.yaml")), Limits.DEFAULT);
        World world = World.create(
                WorldReader.read(document, "dungeon", library.names(), Limits.DEFAULT), library, Limits.DEFAULT);
        world.events().keepRecent(world.tickRate());
        List<String> enemies = List.of("dungeon-thug", "dungeon-marksman", "dungeon-champion");
        for (int wave = 0; world.events().lastDropped() == 0; wave++) {
            if (world.agentCount() < 40) {
                world.apply(SpawnCommand.of(wave % 2 == 0 ? "grunt" : "archer", 2, new Vec(28, 8), 3, "blue"));
                world.apply(SpawnCommand.of(enemies.get(wave % 3), 1, new Vec(44, 8), 3, null));
            }
            IntStream.range(0, 100).forEach(tick -> world.tick(Workers.SOLO));
        }
        return world;
    }

    /** A lattice of twice so many thin bars, 2 apart. {@code each} formats one's number and points. */
    private static String bars(int count, String each, String before, String after) {
        String bar =
                "[{%1$s: 2, %2$s: %3$d.2}, {%1$s: %4$d, %2$s: %3$d.2}, {%1$s: %4$d, %2$s: %3$d.4}, {%1$s: 2, %2$s: %3$d.4}]";
        return IntStream.range(0, 2 * count)
                .mapToObj(i -> each.formatted(
                        i, bar.formatted(i % 2 == 0 ? "x" : "y", i % 2 == 0 ? "y" : "x", 3 + i / 2 * 2, 2 * count + 3)))
                .collect(joining(", ", before, after));
    }

    private static World crossing(String level) {
        Arena arena = new Arena(level);
        arena.define("a", "{radius: 0.3, tree: {move_to: 'vec(57, 57)'}}");
        arena.spawn("a", 1, 1, "");
        return arena.tick(5).world();
    }

    private static World relations() {
        World world = new Arena().world();
        for (int i = 0; i < 1000; i++) {
            world.apply(new SetRelationCommand("team" + i, "last", Relation.ALLY));
        }
        IntStream.range(0, 1000).forEach(i -> world.apply(new SetRelationCommand("team" + i, "latest", Relation.ALLY)));
        return world;
    }

    private static World teams(int agents, int names) {
        World world = crowd(KEEPER, Math.max(agents, 3000)).tick(1).world();
        for (int i = 0; i < names; i++) {
            world.apply(update(1 + i % agents, i + "-team".repeat(10), Map.of()));
        }
        return world;
    }

    private static World walled(int radii) {
        Arena arena = new Arena(walls());
        for (int i = 1; i <= radii; i++) {
            arena.define("size" + i, "{radius: 0." + i + ", tree: {move_to: {target: 'vec(187, 167)'}}}");
            arena.spawn("size" + i, 20, 20, "spread: 30, count: 300");
        }
        return arena.tick(20).world();
    }

    private static World tiled() {
        Arena arena = new Arena();
        arena.spawn("tree: {move_to: {target: 'vec(187, 167)'}}");
        arena.replaceLevel(
                "regions: [{name: water, cost: 2}]\ntiles: {size: 2, legend: {'#': wall, '~': {region: water}}, rows: "
                        + IntStream.range(0, 128)
                                .mapToObj(row -> "'" + (row % 4 == 2 ? "..##..~~" : "........").repeat(16) + "'")
                                .toList()
                        + "}");
        arena.must("op: set_obstacle, obstacle: gate, points: [{x: 1, y: 1}, {x: 3, y: 1}, {x: 1, y: 3}]");
        return arena.tick(5).world();
    }

    private static World manyArchetypes() {
        World world = new Arena().world();
        for (int copy = 0; copy < 10; copy++) {
            for (ArchetypeSource sample : Samples.LIBRARY.sources()) {
                String name = sample.name() + (copy == 0 ? "" : copy);
                List<ArchetypeSource> sources = copy == 0
                        ? Samples.LIBRARY.closure(name)
                        : List.of(new ArchetypeSource(name, 1, sample.format(), sample.text() + "\n"));
                world.apply(new InstallCommand(sources));
            }
        }
        return world;
    }

    /** Sequences of conditions that all differ. */
    private static World conditions(int sequences, int width, String tail) {
        StringBuilder tree = new StringBuilder();
        for (int i = 0; i < sequences; i++) {
            tree.append("sequence: [");
            for (int k = 0; k < width; k++) {
                tree.append("condition: n<")
                        .append(1 + i * width + k)
                        .append(tail)
                        .append(", ");
            }
            tree.append("], ");
        }
        return crowd("{blackboard: {n: 0}, tree: {sequence: [" + tree + "]}}", 1)
                .tick(1)
                .world();
    }

    private static World subtrees() {
        Arena arena = new Arena();
        arena.define(
                "leaf",
                "{blackboard: {n: 0}, tree: {sequence: [{condition: n < 3}, {wait: 1}, {set_var: {variable: n, value: n + 1}}]}}");
        arena.define("twig", "tree: {selector: [" + "{subtree: leaf}, ".repeat(30) + "succeed]}");
        arena.spawn("tree: {selector: [" + "{subtree: twig}, ".repeat(30) + "succeed]}");
        return arena.world();
    }

    /** With the tick that builds its index. */
    private static World restored(World world) {
        World restored = Arena.restore(Arena.save(world));
        restored.tick(Workers.SOLO);
        return restored;
    }
}
