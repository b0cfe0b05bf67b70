package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Arena;
import dev.throng.engine.RandomArchetypes;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.view.WorldQueries;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DormancyTest {
    private static final String WALKER = "{blackboard: {alarm: false}, tree: wander}";
    private static final String SHORT = "dormancy: {distance: 5, wake_for: 0.3}";

    private final Arena arena = new Arena("dormancy: {distance: 20, wake_for: 1}");

    private long spawn(String yaml, double x, String fields) {
        String name = "kind" + arena.world().agentCount();
        arena.define(name, yaml);
        return arena.spawn(name, x, 0, fields);
    }

    private boolean isDormant(long id) {
        return arena.agent(id).dormant();
    }

    @Test
    void anAgentStandsStillUntilALivingPuppetIsNear() {
        long walker = spawn(WALKER, 0, "");
        long player = spawn("{}", 20.01, "");
        spawn("{}", 1, "hp: 0");
        arena.tick(30);
        assertThat(isDormant(walker)).isTrue();
        assertThat(arena.agent(walker).position()).isEqualTo(Vec.ZERO);
        assertThat(arena.world().awakeCount()).isEqualTo(2);
        assertThat(arena.world().query().idsAround(Vec.ZERO, 0.5)).containsExactly(walker);

        arena.must("op: update, position: {x: 20, y: 0}, agent: " + player);
        arena.tick(1);
        assertThat(isDormant(walker)).isFalse();
        arena.must("op: update, position: {x: 0, y: 0}, agent: " + player);
        arena.tick(40);
        assertThat(isDormant(walker)).isFalse();
        assertThat(arena.agent(walker).position()).isNotEqualTo(Vec.ZERO);

        arena.must("op: despawn, agent: " + player);
        arena.tick(1);
        assertThat(isDormant(walker)).isTrue();
        assertThat(arena.agent(walker).velocity()).isEqualTo(Vec.ZERO);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "op: damage, agent: 1, amount: 1",
                "op: area_damage, center: {x: 1, y: 0}, radius: 2, amount: 1",
                "op: heal, agent: 1, amount: 1",
                "op: update, agent: 1, blackboard: {alarm: true}",
                "op: update, agent: 1, position: {x: 900, y: 0}",
                "op: push, agent: 1, by: {x: 1, y: 0}, duration: 0.2"
            })
    void aCommandWakesItForWakeFor(String command) {
        long walker = spawn(WALKER, 0, "");
        arena.tick(1).must(command);
        arena.tick(4).saveAndRestore();
        arena.tick(6);
        assertThat(isDormant(walker)).isFalse();
        arena.tick(1);
        assertThat(isDormant(walker)).isTrue();
        assertThat(arena.world().query().idsAround(arena.agent(walker).position(), 0.1))
                .containsExactly(walker);
    }

    @Test
    void aNotifyAndAProjectileReachTheDormant() {
        long ally = spawn(WALKER, 0, "");
        long giant = spawn("{radius: 4, tree: {wait: 99}}", 500, "");
        arena.tick(1);
        spawn(
                "{always_awake: true, blackboard: {alarm: false}, tree: {notify: {variable: alarm, value: true, radius: 9}}}",
                5,
                "");
        arena.must("op: shoot, position: {x: 490, y: 3.9}, velocity: {x: 30, y: 0}, amount: 7");
        arena.tick(6);
        assertThat(isDormant(ally)).isFalse();
        assertThat(isDormant(giant)).isFalse();
        assertThat(arena.agent(giant).hp()).isEqualTo(93);
    }

    @Test
    void aCorpseWhoseTreeHasStoppedShowsItsDeathAndThenIsDormantUntilAPuppetIsNear() {
        String mortal = "{always_awake: true, modules: {enemy_animation: {death: Death}}, tree: wander}";
        long killed = spawn(mortal, 0, "");
        long bornDead = spawn(mortal, 3, "hp: 0");
        spawn(
                "{always_awake: true, modules: {perception: {use_fov: false}}, tree: {sequence: [condition: ai_can_see, emit: seen]}}",
                6,
                "team: foes");
        arena.must("op: damage, amount: 999, agent: " + killed);
        arena.newEvents();

        arena.tick(12).saveAndRestore();
        assertThat(List.of(killed, bornDead))
                .map(arena::agent)
                .allMatch(corpse -> corpse.dormant() && corpse.action().equals("Death"));
        assertThat(arena.tick(2).newEvents()).as("nobody sees them").isEmpty();
        assertThat(arena.world().query().idsAround(Vec.ZERO, 4)).containsExactly(killed, bornDead);

        arena.must("op: update, hp: 1, agent: " + killed);
        assertThat(arena.tick(1).newEvents()).map(Event::type).contains(EventType.SIGNAL);
        assertThat(isDormant(bornDead)).isTrue();
        spawn("{}", 10, "");
        assertThat(arena.tick(1).agent(bornDead).dormant()).isFalse();
    }

    @Test
    void theDeadWhoseTreeGoesOnTheAffectedTheAskingAndTheAlwaysAwakeNeverSleep() {
        spawn("tree: {sequence: [condition: ai_is_dead, wait: 99, despawn]}", 0, "hp: 0");
        spawn("{always_awake: true, tree: wander}", 100, "");
        spawn("tree: {remote_task: ask}", 200, "");
        spawn(WALKER, 300, "");
        arena.must("op: heal, agent: 3, amount: 1");
        arena.must("op: apply_effect, agent: 4, effect: slow, duration: 5");
        arena.tick(40);
        assertThat(arena.world().awakeCount()).isEqualTo(4);
        arena.tick(20);
        assertThat(arena.world().awakeCount()).isEqualTo(3);
        assertThat(isDormant(4)).isTrue();
    }

    @Test
    void timersRunOn() {
        long sleeper = spawn("tree: {sequence: [{wait: 5}, despawn]}", 0, "");
        arena.must("op: heal, amount: 1, agent: " + sleeper);
        arena.tick(100);
        assertThat(isDormant(sleeper)).isTrue();
        arena.must("op: heal, amount: 1, agent: " + sleeper);
        arena.tick(1);
        assertThat(arena.agent(sleeper)).isNull();
    }

    @Test
    void itDoesNotActOnWhatItSawBeforeItFellDormant() {
        long guard = spawn("""
                modules: {perception: {use_fov: false, perception_interval: 2, memory_duration: 60}}
                tree: {dynamic_selector: [{sequence: [condition: ai_can_see or ai_dist < 2, deal_damage: 1]}, wait: 99]}
                """, 0, "team: red");
        long player = spawn("{}", 1, "");
        arena.tick(25).must("op: update, position: {x: 500, y: 0}, agent: " + player);
        double hp = arena.agent(player).hp();
        assertThat(hp).isLessThan(100);
        assertThat(arena.tick(20).agent(guard).dormant()).isTrue();

        arena.must("op: update, position: {x: 19, y: 0}, agent: " + player);
        arena.tick(20);

        assertThat(arena.agent(player).hp()).isEqualTo(hp);
        assertThat(arena.world().query().inspect(guard).variables().get("ai_target"))
                .isEqualTo(new Datum.AgentId(player));
    }

    @Test
    void itDoesNotWalkOnTheSpot() {
        long walker = spawn(
                "{modules: {enemy_animation: {idle: Idle, walk: Walk}}, tree: {move_to: {target: {x: 900, y: 0}}}}",
                0,
                "");
        arena.must("op: heal, amount: 1, agent: " + walker);
        assertThat(arena.tick(10).agent(walker).action()).isEqualTo("Walk");

        assertThat(arena.tick(1).agent(walker).dormant()).isTrue();
        assertThat(arena.agent(walker).action()).isEqualTo("Idle");

        arena.must("op: heal, amount: 1, agent: " + walker);
        assertThat(arena.tick(5).agent(walker).action()).isEqualTo("Walk");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"op: noise, position: {x: 1, y: 0}, radius: 2", "op: add_threat, agent: 1, source: 2, amount: 5"
            })
    void aNoiseOrAThreatWakesIt(String command) {
        long guard = spawn("{modules: {perception: {}, threat: {}}, tree: {condition: ai_heard}}", 0, "team: red");
        spawn("{}", 500, "");
        assertThat(arena.tick(1).agent(guard).dormant()).isTrue();

        arena.must(command);

        assertThat(arena.tick(10).agent(guard).dormant()).isFalse();
    }

    @Test
    void anObstacleMovesItAndAReloadCanKeepItAwake() {
        long walker = spawn(WALKER, 0, "");
        arena.tick(1).must("op: set_obstacle, obstacle: crate, points: [{x: -9, y: -1}, {x: 9, y: -1}, {x: 0, y: 9}]");
        Vec place = arena.tick(1).agent(walker).position();
        assertThat(place.y()).isLessThan(-1);
        assertThat(isDormant(walker)).isTrue();
        assertThat(arena.world().query().idsAround(place, 0.1)).containsExactly(walker);

        arena.define("kind0", "{always_awake: true, blackboard: {alarm: false}, tree: wander}");

        assertThat(arena.tick(30).agent(walker).dormant()).isFalse();
    }

    @Test
    void fallingDormantGivesATokenBack() {
        String taker = "tree: {token: {pool: melee, target: null, child: {wait: 99}}}";
        long first = spawn(taker, 0, "");
        long second = spawn(taker, 30, "");
        long player = spawn("{}", 15, "");
        arena.tick(5);
        assertThat(arena.agent(first).task()).isEqualTo("wait");
        assertThat(arena.agent(second).task()).isNull();
        arena.must("op: update, position: {x: 30, y: 0}, agent: " + player);
        arena.tick(3);
        assertThat(arena.world().query().inspect(first).tokens()).isEmpty();
        assertThat(arena.agent(second).task()).isEqualTo("wait");
    }

    @Test
    void onAMeshHeightCounts() {
        Arena tower = new Arena(
                "dormancy: {distance: 20, wake_for: 0}",
                "navmesh: {vertices: [[-9, -9, 0], [9, -9, 0], [0, 9, 0]], polygons: [[0, 1, 2]]}");
        long walker = tower.spawn(WALKER);
        long player = tower.spawn("{}");
        tower.must("op: update, position: {x: 0, y: 0, z: 21}, agent: " + player);
        assertThat(tower.tick(2).agent(walker).dormant()).isTrue();
        tower.must("op: update, position: {x: 0, y: 0, z: 19}, agent: " + player);
        assertThat(tower.tick(1).agent(walker).dormant()).isFalse();
    }

    @Test
    void othersSeeTheDormantAndBlastThem() {
        long victim = spawn(WALKER, 0, "team: red");
        arena.tick(1);
        long bomber = spawn(
                "{always_awake: true, modules: {perception: {}}, tree: {sequence: [{wait: 1}, {deal_damage: {amount: 7, radius: 9}}, {wait: 99}]}}",
                -3,
                "");
        arena.tick(8);
        assertThat(isDormant(victim)).isTrue();
        assertThat(arena.world()
                        .query()
                        .inspect(bomber)
                        .variables()
                        .get("ai_target")
                        .toJson())
                .hasToString("" + victim);
        arena.tick(4);
        assertThat(isDormant(victim)).isFalse();
        assertThat(arena.agent(victim).hp()).isEqualTo(93);
    }

    @Test
    void aFaultySettingIsRefused() {
        assertThatThrownBy(() -> new Arena("dormancy: {distance: 0}")).hasMessageContaining("dormancy.distance");
    }

    @ParameterizedTest
    @MethodSource("dev.throng.engine.world.SleepTest#seeds")
    void inRandomGamesTheRulesHoldAndNeitherReadingNorRestoringChangesAnything(long seed) {
        RandomGame plain = randomGame(seed);
        RandomGame other = randomGame(seed);
        long wakings = 0;
        for (int tick = 0; tick < 60; tick++) {
            int awakeBefore = plain.arena.world().awakeCount();
            plain.play(Workers.SOLO);
            other.arena.world().sleepers().wakeAll();
            other.play(Workers.SOLO);
            wakings += Math.max(0, plain.arena.world().awakeCount() - awakeBefore);
            checkTheDormant(other.arena.world());
            if (tick % 7 == 0) {
                other.arena.saveAndRestore();
            }
            assertThat(other.arena.checksum()).as("tick %d", tick).isEqualTo(plain.arena.checksum());
        }
        assertThat(wakings).isGreaterThan(10);
    }

    @Test
    void threadsChangeNothing() {
        ExecutorService helpers = Executors.newFixedThreadPool(3);
        try {
            RandomGame solo = new RandomGame(1, 3000, null, false, "dormancy: {distance: 30, wake_for: 0.3}");
            RandomGame shared = new RandomGame(1, 3000, null, false, "dormancy: {distance: 30, wake_for: 0.3}");
            solo.arena.spawn("player", 0, 0, "invulnerable: true");
            shared.arena.spawn("player", 0, 0, "invulnerable: true");
            for (int tick = 0; tick < 12; tick++) {
                solo.play(Workers.SOLO);
                shared.play(new Workers(helpers, 4));
            }
            assertThat(solo.arena.world().awakeCount())
                    .isLessThan(solo.arena.world().agentCount());
            assertThat(shared.arena.checksum()).isEqualTo(solo.arena.checksum());
        } finally {
            helpers.shutdown();
        }
    }

    /** Only the sleepy archetypes have agents that both sleep and fall dormant. */
    private static RandomGame randomGame(long seed) {
        return seed % 2 == 0
                ? new RandomGame(seed, 90, null, seed % 3 == 0, RandomArchetypes::sleepy, 10, SHORT)
                : new RandomGame(seed, 90, null, seed % 3 == 0, SHORT);
    }

    private static void checkTheDormant(World world) {
        WorldQueries query = world.query();
        assertThat(query.idsAround(Vec.ZERO, 1e7)).isEqualTo(query.ids());
        assertThat(LongStream.of(query.ids()).mapToObj(query::brief).filter(AgentView::dormant))
                .hasSize(world.agentCount() - world.awakeCount())
                .allSatisfy(agent -> {
                    assertThat(agent.dead() && agent.task() != null).isFalse();
                    assertThat(agent.effects()).isEmpty();
                    assertThat(agent.velocity().x()).isZero();
                    assertThat(query.inspect(agent.id()).tokens()).isEmpty();
                    assertThat(query.idsAround(agent.position(), 0.1)).contains(agent.id());
                });
    }
}
