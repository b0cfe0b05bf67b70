package dev.throng.engine.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.event.Event;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Phase;
import dev.throng.engine.team.Relation;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.view.AgentView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class BlastsTest {
    private static final String WALL = "walls: [[{x: 1, y: -9}, {x: 1.2, y: -9}, {x: 1.2, y: 9}, {x: 1, y: 9}]]";
    private static final int HEALTH = 100_000;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            target: foe, use_raycast: false             | S | 100 | 90
            target: foe                                 | F | 100 | 100
            target: self, radius: 5, use_raycast: false | S | 90  | 90
            target: self, radius: 5                     | S | 90  | 100
            target: foe, radius: 5                      | F | 100 | 100
            fov_angle: 360, radius: 5                   | S | 90  | 100
            """)
    void aWallSheltersUnlessTheRaycastIsOff(String fields, String result, double nearHp, double hiddenHp) {
        Actor actor = new Actor(WALL)
                .spawn("blackboard: {foe: {type: agent}}", "tree: {deal_damage: {amount: 10, " + fields + "}}");
        long near = actor.foe(-1, 0);
        long hidden = actor.foe(2, 0);

        assertThat(actor.set("foe: " + hidden).results(1)).isEqualTo(result);
        assertThat(actor.arena().agent(near).hp()).isEqualTo(nearHp);
        assertThat(actor.arena().agent(hidden).hp()).isEqualTo(hiddenHp);
    }

    @Test
    void aWallSheltersFromTheOpToo() {
        Arena arena = new Arena(WALL);
        arena.define("post", "{}");
        long near = arena.spawn("post", -1, 0, "");
        long hidden = arena.spawn("post", 2, 0, "");
        String blast = "op: area_damage, amount: 1, center: {x: 0, y: 0}, radius: 5";

        assertThat(arena.must(blast)).containsExactly(near);
        assertThat(arena.must(blast + ", use_raycast: false")).containsExactly(near, hidden);
        assertThat(arena.must(blast.replace("x: 0", "x: 1")))
                .as("a grenade on the wall's face")
                .containsExactly(near);
    }

    @Test
    void aBlastWhereAProjectileMetASlantedWallHitsThatSideOnly() {
        Actor actor = new Actor("walls: [[{x: 9, y: -9}, {x: 9.2, y: -9}, {x: 11.5, y: 19}, {x: 11.3, y: 19}]]");
        long near = actor.puppet(8.5, 12, "invulnerable: true");
        actor.foe(12, 6);
        Arena arena = actor.arena();
        for (int shot = 0; shot < 20; shot++) {
            arena.must("op: shoot, position: {x: 5, y: 5}, velocity: {x: 20, y: %s}".formatted(shot / 4.0));
            List<Event> events = arena.tick(5).newEvents();
            JsonNode impact = events.get(events.size() - 1).toJson().get("position");
            // Game engines keep places as floats.
            String rounded = "{x: %s, y: %s}".formatted((float) impact.get("x").asDouble(), (float)
                    impact.get("y").asDouble());

            for (Object center : List.of(impact, rounded)) {
                assertThat(arena.must("op: area_damage, amount: 1, radius: 9, center: " + center))
                        .as("at %s", center)
                        .containsExactly(near);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tree: {deal_damage: {target: ai_target}}
            tree: {deal_damage: {target: self, radius: 3}}
            tree: {apply_effect: {effect: burn, damage_per_second: 1}}
            modules: {perception: {use_raycast: false}, combat: {}}
            """)
    void whatStopsAProjectileStopsEveryBlow(String striker) {
        for (String blocks : List.of("sight", "movement", "projectiles")) {
            Actor actor = new Actor(
                            "obstacles: [{name: pane, points: [{x: 1, y: -9}, {x: 1.2, y: -9}, {x: 1.2, y: 9}, {x: 1, y: 9}], blocks: [%s]}]"
                                    .formatted(blocks))
                    .spawn(striker, striker.startsWith("tree") ? "modules: {perception: {}}" : "");
            long foe = actor.foe(2, 0);

            assertThat(actor.tick(15).arena().agent(foe).hp() == 100)
                    .as(blocks)
                    .isEqualTo(blocks.equals("projectiles"));
        }
    }

    @ParameterizedTest
    @CsvSource({"default, true, S", "foes, true, F", "foes, false, S"})
    void aWallKeepsAnEffectFromAllButAllies(String team, boolean wallsBlock, String result) {
        Actor actor = new Actor(WALL)
                .spawn(
                        "blackboard: {other: {type: agent}}",
                        "tree: {apply_effect: {effect: haste, target: other, use_raycast: " + wallsBlock + "}}");

        assertThat(actor.set("other: " + actor.puppet(2, 0, "team: " + team)).results(1))
                .isEqualTo(result);
    }

    static IntStream seeds() {
        return IntStream.range(0, 8);
    }

    /** Half of the heaps stand on a lattice, where places coincide and rays graze corners. */
    @ParameterizedTest
    @MethodSource("seeds")
    void summedBlastsDealWhatEachPairWould(int seed) {
        Random random = new Random(seed);
        int cone = List.of(360, 100, 250).get(seed % 3);
        Arena arena = new Arena(
                seed < 4 ? "" : "teams: {t0: {default: neutral, hostile: [t1]}, t2: {ally: [t3]}}",
                "walls: [[{x: 1, y: -3}, {x: 2, y: -3}, {x: 2, y: 2}, {x: 1, y: 2}], [{x: -5, y: 3}, {x: -2, y: 4}, {x: -4, y: 6}]]");
        for (boolean raycast : List.of(false, true)) {
            arena.define(
                    "ray-" + raycast,
                    "{health: %d, blackboard: {power: 0, reach: 0}, tree: {deal_damage: {amount: power, target: self, radius: reach, use_raycast: %b%s}}}"
                            .formatted(HEALTH, raycast, cone == 360 ? "" : ", fov_angle: " + cone));
        }
        record Bomber(AgentView view, boolean raycast, int power, int reach) {}
        List<Bomber> bombers = new ArrayList<>();
        for (int i = 0; i < (cone == 100 ? 1000 : 700); i++) {
            boolean raycast = random.nextBoolean();
            int power = 1 + random.nextInt(9);
            int reach = random.nextInt(20);
            double x = seed % 2 == 0 ? random.nextInt(17) - 8 : random.nextDouble(-8, 8);
            double y = seed % 2 == 0 ? random.nextInt(17) - 8 : random.nextDouble(-8, 8);
            long id = arena.spawn(
                    "ray-" + raycast,
                    x,
                    y,
                    "team: t%d, blackboard: {power: %d, reach: %d}".formatted(random.nextInt(2 + seed), power, reach));
            bombers.add(new Bomber(arena.agent(id), raycast, power, reach));
        }

        arena.tick(1);

        Level level = Level.of(null, arena.world().level().plan().walls());
        long pairs = 0;
        for (Bomber victim : bombers) {
            Vec at = victim.view.position();
            int taken = 0;
            for (Bomber dealer : bombers) {
                Vec from = dealer.view.position();
                double dx = at.x() - from.x();
                double dy = at.y() - from.y();
                if (arena.world().relation(dealer.view.team(), victim.view.team()) == Relation.HOSTILE
                        && Math.abs(Math.atan2(dy, dx + 0.0)) <= Math.toRadians(cone / 2.0)
                        && dx * dx + dy * dy <= dealer.reach * dealer.reach
                        && (!dealer.raycast || level.sees(from.x(), from.y(), at.x(), at.y()))) {
                    taken += dealer.power;
                    pairs++;
                }
            }
            assertThat(arena.agent(victim.view.id()).hp()).isEqualTo(HEALTH - taken);
        }
        assertThat(pairs).isGreaterThan(2 * Blasts.HITS_PER_TICK);
    }

    @Test
    void aHeapMakesEventsInProportionToItsSizeAndTheSameOnesAfterARestore() {
        Arena arena = heap(4000);
        Arena restored = heap(4000);
        restored.saveAndRestore();

        arena.tick(1);
        restored.tick(1);

        assertThat(arena.agent(1).hp()).isEqualTo(HEALTH - 2000);
        assertThat(arena.agent(4000).hp()).isEqualTo(HEALTH - 2000);
        assertThat(arena.newEvents())
                .last()
                .satisfies(last ->
                        assertThat(last.seq()).isLessThan(Blasts.HITS_PER_TICK + (Blasts.HITS_PER_AGENT + 3) * 4000));
        assertThat(restored.checksum()).isEqualTo(arena.checksum());
    }

    @Test
    void aTickThatIsStoppedAmongItsBlastsLeavesNoneForTheNext() {
        Arena arena = heap(1000);
        Supervisor impatient = new Supervisor() {
            private int checksSinceActing = Integer.MIN_VALUE;

            @Override
            public void finished(Phase phase) {
                if (phase == Phase.ACT) {
                    checksSinceActing = 0;
                }
            }

            @Override
            public void checkTime() {
                if (++checksSinceActing > 1500) {
                    throw new StoppedException("too slow");
                }
            }
        };
        assertThatThrownBy(() -> arena.world().tick(Workers.SOLO, impatient)).hasMessage("too slow");
        double before = arena.agent(1000).hp();

        assertThat(arena.tick(1).agent(1000).hp()).isEqualTo(before - 500);
    }

    private static Arena heap(int agents) {
        Arena arena = new Arena();
        arena.define(
                "bomber", "{health: %d, tree: {deal_damage: {amount: 1, target: self, radius: 50}}}".formatted(HEALTH));
        for (String team : List.of("red", "blue")) {
            arena.spawn("bomber", 0, 0, "spread: 5, count: " + agents / 2 + ", team: " + team);
        }
        return arena;
    }
}
