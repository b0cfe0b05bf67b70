package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.combat.token.TokenClaim.State;
import dev.throng.engine.combat.token.TokenClaim.TokenView;
import dev.throng.engine.event.EventType;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenTest {
    private static final String VARIABLES = "blackboard: {go: true, foe: {type: agent}}\n";
    private static final String SWING = "{token: {pool: melee, target: foe, child: {wait: 0.2}}}";
    private static final String FOR_EVER = "{token: {pool: melee, target: foe, child: {wait: 999}}}";

    private final Arena arena = new Arena();

    private void mobs(int count, String node, String... more) {
        arena.define(
                "mob",
                VARIABLES + String.join("\n", more) + "\ntree: {dynamic_sequence: [condition: go, " + node + "]}");
        arena.spawn("mob", 0, 0, "count: " + count);
    }

    /** Who is running the child after each of the next ticks, such as "- 1 12". */
    private String runners(int ticks) {
        return IntStream.range(0, ticks)
                .mapToObj(tick -> LongStream.of(arena.tick(1).world().query().ids())
                        .filter(id -> arena.agent(id).task() != null)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining()))
                .map(ids -> ids.isEmpty() ? "-" : ids)
                .collect(Collectors.joining(" "));
    }

    private void set(long agent, String variables) {
        arena.must("op: update, agent: " + agent + ", blackboard: {" + variables + "}");
    }

    private List<TokenView> tokens(long agent) {
        return arena.world().query().inspect(agent).tokens();
    }

    @Test
    void agentsTakeTurnsLongestWaiterFirstThenLowestId() {
        mobs(3, SWING);

        assertThat(runners(12)).isEqualTo("- 1 1 - 2 2 - 3 3 - 1 1");
    }

    @Test
    void theLimitLetsSeveralRun() {
        mobs(3, SWING.replace("pool:", "limit: 2, pool:"));

        assertThat(runners(6)).isEqualTo("- 12 12 - 3 13");
    }

    @Test
    void archetypesShareAPoolAndPoolsAreApart() {
        mobs(1, FOR_EVER);
        arena.spawn(VARIABLES + "tree: " + FOR_EVER);
        arena.spawn(VARIABLES + "tree: " + FOR_EVER.replace("melee", "ranged"));

        assertThat(runners(3)).isEqualTo("- 13 13");
    }

    @Test
    void eachTargetHasItsOwnTokensAndAChangeOfTargetAbortsTheChild() {
        mobs(3, FOR_EVER);
        set(2, "foe: 1");

        assertThat(runners(2)).isEqualTo("- 12");
        set(1, "foe: 1");
        assertThat(runners(2)).isEqualTo("2 23");
        assertThat(tokens(1)).containsExactly(new TokenView(2, "melee", 1L, State.WAITING, 0.1));
        assertThat(tokens(3)).containsExactly(new TokenView(2, "melee", null, State.HELD, 0));
    }

    @Test
    void aNullTargetCanBeWrittenOutAndOverridesTheDefault() {
        arena.define(
                "mob", "{modules: {perception: {}}, tree: {token: {pool: shout, target: null, child: {wait: 9}}}}");
        arena.spawn("mob", 0, 0, "team: red");
        arena.spawn("mob", 1, 0, "team: blue");

        assertThat(runners(3)).isEqualTo("- 1 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"op: update, blackboard: {go: false}", "op: damage, amount: 999", "op: despawn"})
    void anAbortDeathAndADespawnGiveItBack(String command) {
        mobs(2, FOR_EVER);

        assertThat(runners(2)).isEqualTo("- 1");
        arena.must(command + ", agent: 1");
        assertThat(runners(3)).isEqualTo("- 2 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aStunGivesItBackWhetherGrantedOrHeld(int ticks) {
        mobs(2, FOR_EVER);

        arena.tick(ticks).must("op: apply_effect, agent: 1, effect: daze, stun: true, duration: 0.2");

        assertThat(tokens(1)).isEmpty();
        assertThat(runners(5)).isEqualTo("- 2 2 2 2");
        assertThat(tokens(1)).extracting(TokenView::state).containsExactly(State.WAITING);
    }

    @Test
    void aReloadGivesItBack() {
        mobs(1, FOR_EVER);
        arena.spawn(VARIABLES + "tree: " + FOR_EVER);

        assertThat(runners(2)).isEqualTo("- 1");
        arena.define("mob", "tree: fail");
        assertThat(runners(2)).isEqualTo("- 2");
    }

    @Test
    void aGrantThatTheNextRunDoesNotUseLapses() {
        mobs(2, FOR_EVER);

        arena.tick(1);
        assertThat(tokens(1)).extracting(TokenView::state).containsExactly(State.GRANTED);
        set(1, "go: false");
        assertThat(runners(2)).isEqualTo("- 2");
        assertThat(tokens(1)).isEmpty();
    }

    @Test
    void anAgentThatStopsAskingLosesItsPlace() {
        mobs(3, SWING);

        arena.tick(1);
        set(2, "go: false");
        arena.tick(1);
        set(2, "go: true");
        assertThat(runners(6)).isEqualTo("1 - 3 3 - 2");
    }

    @Test
    void aGrantWaitsForASlowThinker() {
        mobs(2, SWING, "think_interval: 0.3");

        assertThat(runners(10)).isEqualTo("- - - 1 1 1 - 2 2 2");
    }

    @Test
    void anAgentCountsOnceHoweverManyOfItsNodesUseTheToken() {
        mobs(3, "{token: {pool: melee, target: foe, limit: 2, child: " + FOR_EVER + "}}");

        assertThat(runners(3)).isEqualTo("- 12 12");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void noTargetEverHasMoreThanTheLimitAndEverybodyGetsATurn(long seed) {
        Random random = new Random(seed);
        String swing =
                "{token: {pool: melee, target: foe, limit: 2, child: {sequence: [emit: swing, wait: random()]}}}";
        for (String interval : List.of("0", "0.3")) {
            arena.define("mob" + interval.length(), VARIABLES + "think_interval: " + interval + "\ntree: " + swing);
            arena.spawn("mob" + interval.length(), 0, 0, "count: 10");
        }
        long most = 0;
        for (int tick = 0; tick < 300; tick++) {
            long agent = 1L + random.nextInt(20);
            switch (tick < 150 ? random.nextInt(6) : -1) {
                case 0, 1 -> set(agent, "foe: " + (1 + random.nextInt(2)));
                case 2 -> arena.must("op: update, agent: " + agent + ", hp: 0");
                case 3 -> arena.saveAndRestore();
                default -> arena.must("op: update, agent: " + (1 + tick % 20) + ", hp: 9");
            }
            if (tick == 150) {
                arena.newEvents();
            }
            arena.tick(1);
            Map<String, Long> running = LongStream.rangeClosed(1, 20)
                    .filter(id -> arena.agent(id).task() != null)
                    .mapToObj(id -> String.valueOf(tokens(id).get(0).target()))
                    .collect(Collectors.groupingBy(target -> target, Collectors.counting()));
            most = Math.max(most, running.values().stream().reduce(0L, Math::max));
        }

        assertThat(most).isEqualTo(2);
        assertThat(arena.newEvents().stream()
                        .filter(event -> event.type() == EventType.SIGNAL)
                        .map(event -> event.agent())
                        .distinct())
                .hasSize(20);
    }
}
