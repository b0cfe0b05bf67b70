package dev.throng.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.state.Workers;
import dev.throng.engine.world.HeapLimit;
import dev.throng.engine.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationTest {
    /** Hits once a second, from anywhere. */
    private static final String FIGHTER = """
            health: 25
            blackboard: {least: 10, most: 10}
            tree:
              sequence:
                - wait: 0.9
                - find_agent: {variable: foe}
                - deal_damage: {amount: "random(least, most)", target: foe, range: 100}
            """;

    private static final String EVEN =
            "seed: 40\nspawns: [" + side("red", "count: 3, spread: 5, blackboard: {least: 0}") + ", "
                    + side("blue", "count: 3, spread: 5, blackboard: {least: 0}") + "]";

    private final Map<String, String> archetypes = new HashMap<>(Map.of("fighter", FIGHTER, "dummy", "health: 25"));

    @Test
    void aOneSidedFightHasExactFigures() {
        Summary summary = play(
                        "spawns: [" + side("red", "count: 1") + ", {archetype: dummy, team: blue, count: 2}]", 10, 60)
                .summary();

        assertThat(summary.draws()).isZero();
        assertThat(summary.teams().get("red").wins()).isEqualTo(10);
        assertThat(summary.teams().get("red").survivors()).isEqualTo(1);
        assertThat(summary.teams().get("blue").timeToVictory()).isNull();
        assertThat(summary.timeToVictory()).isEqualTo(new Summary.Times(6, 6, 6, 6));
        assertThat(summary.archetypes())
                .isEqualTo(
                        Map.of("fighter", new Summary.Kind(1, 1, 50, 0, 2), "dummy", new Summary.Kind(2, 0, 0, 25, 0)));
    }

    @Test
    void aDrawIsATimeoutOrAWipeout() {
        String duel = "paused: true\nspawns: [" + side("red", "count: 1") + ", " + side("blue", "count: 1") + "]";

        assertThat(CsvReport.of(play(duel, 1, 60))).contains("\r\n0,wipeout,,30,3.000,");
        assertThat(CsvReport.of(play(duel, 1, 2.5))).contains("\r\n0,timeout,,25,2.500,");
        assertThat(play(duel, 3, 2.5).summary())
                .extracting(Summary::draws, Summary::timeouts, Summary::timeToVictory)
                .containsExactly(3, 3, null);
        assertThat(HtmlReport.of(play(duel, 3, 2.5)))
                .contains("no run had a winner")
                .doesNotContain("NaN");
    }

    @Test
    void alliesWinTogetherAndABystanderNeitherWinsNorKeepsTheRunGoing() {
        String teams = "teams: {town: {default: neutral}, red: {ally: [pets]}}\n";
        String friends = side("red", "count: 1") + ", {archetype: dummy, team: pets}, {archetype: dummy, team: town}";

        Balance balance = play(teams + "spawns: [" + friends + ", {archetype: dummy, team: blue}]", 1, 60);

        assertThat(balance.runs().get(0).winners()).containsExactly("pets", "red");
        assertThat(balance.summary().teams().get("town").wins()).isZero();
        assertThat(CsvReport.of(balance)).contains("\r\n0,win,pets + red,30,");
        assertThatThrownBy(() -> play(teams + "spawns: [" + friends + "]", 1, 60))
                .hasMessageContaining("two hostile teams");
    }

    @Test
    void alliesShareTheBarOfASweep() {
        String world = "teams: {red: {ally: [pets]}}\nspawns: [" + side("red", "count: 1")
                + ", {archetype: dummy, team: pets}, {archetype: dummy, team: blue}]";
        Sweep sweep = new Sweep(
                "dummy.health",
                List.of(new Sweep.Result("25", play(world, 2, 60).summary())));

        assertThat(SweepReport.text(sweep).lines()).contains("25   " + "=".repeat(25) + "+".repeat(25));
    }

    @Test
    void dormancyIsIgnored() {
        assertThat(play("dormancy: {distance: 1}\n" + EVEN, 2, 60).runs())
                .isEqualTo(play(EVEN, 2, 60).runs());
    }

    @Test
    void everyRunReplaysFromItsSeed() {
        Balance balance = play(EVEN, 20, 60);

        assertThat(balance.runs())
                .extracting(Run::seed)
                .isEqualTo(LongStream.range(40, 60).boxed().toList());
        assertThat(balance.runs()).flatExtracting(Run::winners).contains("red", "blue");
        for (Run run : balance.runs()) {
            World world = World.create(spec(EVEN).withSeed(run.seed()), library(), Limits.DEFAULT);
            LongStream.range(0, run.ticks()).forEach(tick -> world.tick(Workers.SOLO));

            assertThat(world.snapshot().checksum()).isEqualTo(run.checksum());
            assertThat(world.query().livingByTeam().keySet()).containsExactlyElementsOf(run.winners());
        }
    }

    @Test
    void aRunThatOutgrowsItsThreadsShareOfTheHeapIsPlayedAlone() {
        archetypes.put("nest", "tree: {spawn: {archetype: dummy, count: 1000, spread: 500}}");
        WorldSpec nests = spec("spawns: [{archetype: nest, team: red}, {archetype: dummy, team: blue}]");
        Simulation simulation = new Simulation(nests, library(), new HeapLimit(8 << 20));

        assertThat(simulation.play(6, 1, 4, done -> {}).runs())
                .isEqualTo(simulation.play(6, 1, 1, done -> {}).runs());
        assertThatThrownBy(() -> simulation.play(6, 10, 4, done -> {}))
                .isInstanceOf(StoppedException.class)
                .hasMessageStartingWith("with seed " + nests.seed() + ", the world outgrew its 8 MB");
    }

    @Test
    void theNumberOfThreadsChangesNothing() {
        Simulation simulation = new Simulation(spec(EVEN), library(), HeapLimit.DEFAULT);
        List<Integer> progress = new ArrayList<>();
        Balance one = simulation.play(40, 60, 1, done -> {});
        Balance many = simulation.play(40, 60, 4, progress::add);

        assertThat(many.summary().toJson() + CsvReport.of(many) + HtmlReport.of(many))
                .isEqualTo(one.summary().toJson() + CsvReport.of(one) + HtmlReport.of(one));
        assertThat(progress).isEqualTo(IntStream.rangeClosed(1, 40).boxed().toList());
    }

    @Test
    void thoseWhoAreSpawnedOrDespawnCountAndSoDoTheirNodes() {
        archetypes.put("unused", "\ntree: {sequence: [succeed]}");
        archetypes.put(
                "egg",
                "tree:\n  selector:\n    - sequence: [{wait: 0.5}, {spawn: {archetype: fighter, count: 3}}, despawn]\n    - subtree: unused");
        Balance balance = play("spawns: [{archetype: egg, team: red}, {archetype: dummy, team: blue}]", 2, 60);

        assertThat(balance.summary().archetypes().get("egg").survivalRate()).isZero();
        assertThat(balance.summary().archetypes().get("fighter").agents()).isEqualTo(3);
        assertThat(balance.timeline().living().get("red")).startsWith(1.0).endsWith(3.0);
        assertThat(balance.summary().neverRan())
                .extracting(node -> node.archetype() + " " + node.type() + " " + node.definedIn() + ":" + node.line()
                        + " " + node.depth())
                .containsExactly("egg subtree egg:4 0", "egg sequence unused:2 1", "egg succeed unused:2 2");
    }

    @Test
    void errorsAndUnansweredTasksAreReported() {
        archetypes.put("odd", "blackboard: {n: 0}\ntree: {selector: [{condition: 1 / n > 0}, {remote_task: dig}]}");

        assertThat(TextReport.of(play("spawns: [{archetype: odd, team: a}, {archetype: dummy}]", 2, 1)))
                .contains("2 remote tasks", "division by zero");
    }

    @Test
    void aTeamsNameStaysText() {
        Balance balance =
                play("spawns: [" + side("'=<img src=x>,\"$1{{world}}'", "count: 1") + ", {archetype: dummy}]", 1, 60);

        assertThat(CsvReport.of(balance)).contains(",win,\"'=<img src=x>,\"\"$1{{world}}\",");
        assertThat(HtmlReport.of(balance))
                .contains("=&lt;img src=x&gt;,&quot;$1{{world}}")
                .doesNotContain("<img", "<script", "http:", "https:");
    }

    @Test
    void aWorldNeedsTwoTeams() {
        assertThatThrownBy(() -> play("spawns: [{archetype: dummy, count: 2}]", 1, 1))
                .hasMessageContaining("all its agents are on 'default'");
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 0, 0.2775", "50, 100, 0.4038, 0.5962", "81, 263, 0.2553, 0.3662", "10, 10, 0.7225, 1"})
    void theIntervalIsWilsons(int wins, int runs, double low, double high) {
        assertThat(Summary.Interval.of(wins, runs).low()).isCloseTo(low, within(0.0001));
        assertThat(Summary.Interval.of(wins, runs).high()).isCloseTo(high, within(0.0001));
    }

    @ParameterizedTest
    @CsvSource({
        "red=0.4..0.6, 0.4, 0.6",
        "red = 7% .. 57 %, 0.07, 0.57",
        "red=.5.., 0.5, 1",
        "draws=..0.1, 0, 0.1",
        "red=0...5, 0, 0.5"
    })
    void anExpectationIsARange(String text, double low, double high) {
        assertThat(Expectation.parse(text, Set.of("red")))
                .extracting(Expectation::low, Expectation::high)
                .containsExactly(low, high);
    }

    private static String side(String team, String more) {
        return "{archetype: fighter, team: " + team + ", " + more + "}";
    }

    private Balance play(String world, int runs, double maxSeconds) {
        return new Simulation(spec(world), library(), HeapLimit.DEFAULT).play(runs, maxSeconds, 2, done -> {});
    }

    private WorldSpec spec(String world) {
        return WorldReader.read(
                Format.YAML.parse("tick_rate: 10\n" + world, Limits.DEFAULT),
                "duel",
                archetypes.keySet(),
                Limits.DEFAULT);
    }

    private ArchetypeLibrary library() {
        return ArchetypeLibrary.EMPTY.with(
                archetypes.entrySet().stream()
                        .map(entry -> new ArchetypeSource(entry.getKey(), 1, Format.YAML, entry.getValue()))
                        .toList(),
                Limits.DEFAULT);
    }
}
