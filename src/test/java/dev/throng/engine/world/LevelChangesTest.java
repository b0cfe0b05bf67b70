package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Arena;
import dev.throng.engine.Samples;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.navigation.SetObstacleCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.spec.LevelWarnings;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.state.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LevelChangesTest {
    private static final String SLAB = "[{x: 4, y: -9}, {x: 6, y: -9}, {x: 6, y: 9}, {x: 4, y: 9}]";
    private static final String BOUNDS = "bounds: {min: {x: -20, y: -5}, max: {x: 20, y: 5}}";
    private static final String GATE = "obstacles: [{name: gate, points: " + SLAB + "}]";
    private static final String WATER = "regions: [{name: water, events: true, points: " + SLAB + "}]";
    private static final String WALKER = "tree: {move_to: {target: 'vec(10, 0)', speed: 5}}";
    private static final String STILL = "tree: {wait: 99}";

    @Test
    void aWalkerPassesOnceTheGateOpens() {
        Arena arena = new Arena(BOUNDS, GATE);
        long walker = arena.spawn(WALKER);
        assertThat(arena.tick(30).agent(walker).position().x()).isLessThan(4);

        arena.must("op: set_obstacle, obstacle: gate, enabled: false");

        assertThat(arena.tick(40).agent(walker).position().x()).isGreaterThan(8);
    }

    @Test
    void theSampleDungeonsSidesMeetOnceItsGateOpens() {
        Value document = Format.YAML.parse(Samples.read(Path.of("config/worlds/dungeon.yaml")), Limits.DEFAULT);
        WorldSpec spec = WorldReader.read(document, null, Samples.LIBRARY.names(), Limits.DEFAULT);
        World world = World.create(spec, Samples.LIBRARY, Limits.DEFAULT);
        Supplier<List<EventType>> play = () -> {
            IntStream.range(0, 900).forEach(tick -> world.tick(Workers.SOLO));
            return world.events().after(0, 1000).events().stream()
                    .map(Event::type)
                    .toList();
        };

        assertThat(LevelWarnings.of(spec, Samples.LIBRARY)).isEmpty();
        assertThat(play.get()).containsOnly(EventType.SPAWNED);
        world.apply(new SetObstacleCommand("gate", false, null, null, null));
        assertThat(play.get()).contains(EventType.ENTERED_REGION, EventType.DAMAGED);
    }

    @Test
    void aClosingGateMovesTheLivingAndTheDeadButNoPuppet() {
        Arena arena = new Arena(GATE);
        arena.must("op: set_obstacle, obstacle: gate, enabled: false");
        arena.define("still", STILL);
        arena.define("puppet", "{}");
        long living = arena.spawn("still", 4.5, 0, "");
        long dead = arena.spawn("still", 6.2, 0, "hp: 0");
        long puppet = arena.spawn("puppet", 5, 0, "");

        arena.must("op: set_obstacle, obstacle: gate, enabled: true");

        assertThat(arena.agent(living).position().x()).isCloseTo(3.5, within(1e-3));
        assertThat(arena.agent(dead).position().x()).isCloseTo(6.5, within(1e-3));
        assertThat(arena.agent(puppet).position().x()).isEqualTo(5);
        assertThat(arena.world().query().idsAround(new Vec(3.5, 0), 0.1)).containsExactly(living);
    }

    @Test
    void eachChangeIsOneEventAndOneRevision() {
        Arena arena = new Arena("links: [{name: ledge, from: {x: 0, y: 0}, to: {x: 1, y: 0}}]");
        for (int twice = 0; twice < 2; twice++) {
            arena.must(
                    "op: set_obstacle, obstacle: fog, blocks: [Sight], points: [{x: 0, y: 0}, {x: 1, y: 0}, {x: 0, y: 1}]");
            arena.must("op: set_link, link: ledge, enabled: false");
        }
        arena.must("op: remove_obstacle, obstacle: fog");
        arena.replaceLevel("{}");

        assertThat(arena.newEvents())
                .allMatch(event -> event.type() == EventType.LEVEL_CHANGED && event.agent() == 0)
                .map(event -> event.details().toJson().toString().replace("\"", ""))
                .containsExactly(
                        "{revision:1,obstacle:fog,enabled:true,points:[{x:0,y:0},{x:1,y:0},{x:0,y:1}],blocks:[sight]}",
                        "{revision:2,link:ledge,enabled:false,cost:0}",
                        "{revision:3,obstacle:fog,enabled:false,removed:true}",
                        "{revision:4}");
        arena.saveAndRestore();
        assertThat(arena.world().level().revision()).isEqualTo(4);
    }

    @Test
    void anUnknownNameIsRefusedAndChangesNothing() {
        Arena arena = new Arena(GATE);
        String before = arena.checksum();

        assertThat(Stream.of(
                        "set_obstacle, obstacle: gat",
                        "remove_obstacle, obstacle: gat",
                        "set_link, link: a, enabled: true"))
                .map(op -> ((Outcome.Refused) arena.send("op: " + op)).message())
                .containsExactly(
                        "unknown obstacle 'gat'; did you mean 'gate'? (a new one needs 'points')",
                        "unknown obstacle 'gat'; did you mean 'gate'?",
                        "unknown link 'a'");
        assertThat(arena.checksum()).isEqualTo(before);
    }

    @Test
    void everyPartOfALevelCountsInTheChecksum() {
        assertThat(Stream.of(
                        "",
                        GATE,
                        GATE.replace("gate,", "gate, enabled: false,"),
                        GATE.replace("gate,", "gate, blocks: [sight],"),
                        WATER,
                        WATER.replace("events: true", "events: true, cost: 2"),
                        "links: [{name: a, from: {x: 0, y: 0}, to: {x: 1, y: 0}}]",
                        "tiles: {rows: ['#.']}",
                        "tiles: {rows: ['.#']}"))
                .map(level -> new Arena(level).checksum())
                .doesNotHaveDuplicates();
    }

    @Test
    void ofTreesThatDisagreeTheHighestIdSwitchesAnObstacle() {
        Arena arena = new Arena(GATE);
        arena.spawn("tree: {set_obstacle: gate}");
        arena.spawn("tree: {set_obstacle: {obstacle: gate, enabled: false}}");
        arena.spawn("tree: {set_obstacle: door}");
        arena.newEvents();

        assertThat(arena.tick(3).newEvents())
                .map(event -> event.type().word())
                .containsExactly("agent_error", "level_changed");
        assertThat(arena.world().level().raycast(Vec.ZERO, new Vec(9, 0), 0)).isNull();
    }

    @Test
    void everyWayInAndOutOfARegionIsReported() {
        Arena arena = new Arena(BOUNDS, WATER);
        arena.spawn(WALKER);
        assertThat(crossings(arena.tick(30))).containsExactly("1 entered water", "1 left water");

        arena.define("puppet", "{}");
        arena.spawn("puppet", 5, 0, "");
        arena.must("op: update, agent: 2, position: {x: 5, y: 1}");
        arena.must("op: update, agent: 2, position: {x: 9, y: 1}");
        assertThat(crossings(arena.tick(1))).containsExactly("2 entered water", "2 left water");

        arena.must("op: update, agent: 1, position: {x: 5, y: 0}");
        arena.must("op: set_obstacle, obstacle: gate, points: " + SLAB);
        assertThat(crossings(arena)).containsExactly("1 entered water", "1 left water");

        arena.must("op: update, agent: 2, position: {x: 5, y: 1}");
        arena.saveAndRestore();
        arena.replaceLevel(WATER);
        arena.replaceLevel(WATER.replace("water", "lava"));
        arena.must("op: despawn, agent: 2");
        assertThat(crossings(arena))
                .containsExactly("2 entered water", "2 left water", "2 entered lava", "2 left lava");
    }

    @Test
    void inRegionNeedsNoEventsAndIsFalseForAnUnknownName() {
        Arena arena = new Arena("regions: [{name: water}]", "tiles: {rows: ['.~'], legend: {'~': {region: water}}}");
        long id = arena.spawn("""
                tree:
                  set_var:
                    variable: found
                    value: ["in_region(vec(1.5, 0.5), 'water')", "in_region(self, 'water')", "in_region(self, 'lava')"]
                """);

        assertThat(arena.tick(1).agent(id).blackboard().get("found").toJson()).hasToString("[true,false,false]");
        assertThat(crossings(arena)).isEmpty();
    }

    @Test
    void regionEventsAlternateAndMatchThePlacesInRandomGames() {
        int crossings = 0;
        for (long seed = 1; seed <= 8; seed++) {
            RandomGame game = new RandomGame(seed, 40, null);
            Set<String> inside = new HashSet<>();
            for (int tick = 0; tick < 40; tick++) {
                game.play(Workers.SOLO);
                for (String crossing : crossings(game.arena)) {
                    String stay = crossing.replaceFirst("entered|left", "in");
                    assertThat(crossing.contains("left") ? inside.remove(stay) : inside.add(stay))
                            .as(crossing)
                            .isTrue();
                    crossings++;
                }
            }
            assertThat(inside).containsExactlyInAnyOrderElementsOf(stays(game.arena.world()));
        }
        assertThat(crossings).isGreaterThan(20);
    }

    private static List<String> stays(World world) {
        Level level = Level.of(world.level().plan());
        List<String> stays = new ArrayList<>();
        for (long id : world.query().ids()) {
            Vec at = world.query().position(id);
            IntStream.range(0, level.regions().size())
                    .filter(region -> level.isInRegion(region, at.x(), at.y(), 0))
                    .forEach(region ->
                            stays.add(id + " in " + level.regions().get(region).name()));
        }
        return stays;
    }

    private static List<String> crossings(Arena arena) {
        return arena.newEvents().stream()
                .filter(event -> event.type().word().endsWith("_region"))
                .map(event -> event.agent() + " " + event.type().word().replace("_region", " ")
                        + event.toJson().get("region").asString())
                .toList();
    }
}
