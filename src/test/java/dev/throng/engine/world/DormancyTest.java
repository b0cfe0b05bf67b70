package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
    void theDeadTheAffectedTheAskingAndTheAlwaysAwakeNeverSleep() {
        spawn(WALKER, 0, "hp: 0");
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
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void inRandomGamesTheRulesHoldAndNeitherReadingNorRestoringChangesAnything(long seed) {
        RandomGame plain = new RandomGame(seed, 90, null, seed % 3 == 0, SHORT);
        RandomGame other = new RandomGame(seed, 90, null, seed % 3 == 0, SHORT);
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

    private static void checkTheDormant(World world) {
        WorldQueries query = world.query();
        assertThat(query.idsAround(Vec.ZERO, 1e7)).isEqualTo(query.ids());
        assertThat(LongStream.of(query.ids()).mapToObj(query::brief).filter(AgentView::dormant))
                .hasSize(world.agentCount() - world.awakeCount())
                .allSatisfy(agent -> {
                    assertThat(agent.dead()).isFalse();
                    assertThat(agent.effects()).isEmpty();
                    assertThat(agent.velocity().x()).isZero();
                    assertThat(query.inspect(agent.id()).tokens()).isEmpty();
                    assertThat(query.idsAround(agent.position(), 0.1)).contains(agent.id());
                });
    }
}
