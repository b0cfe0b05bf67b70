package dev.throng.bench.world;

import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Vec;
import dev.throng.engine.world.World;
import dev.throng.server.feed.CaptureSource;
import dev.throng.server.feed.frame.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The battle of 100,000 with 200 running puppets and a view on each, against the battle alone. It times what the world's
 * thread does: commands, the tick and the capture of views. The two take turns.
 */
public final class Players {
    private static final int AGENTS = 100_000;
    private static final int PLAYERS = 200;
    private static final int VIEW_RADIUS = 55;
    private static final int FRAME_RATE = 20;
    private static final double LAP_RADIUS = 20;
    private static final double SPEED = 5;
    private static final int TICKS_A_TURN = 15;
    private static final int WARM_UP_TURNS = 12;
    private static final int TURNS = 25;

    private final Battle battle = Battle.of(AGENTS);
    private final World world = battle.world();
    private final List<Vec> lapCenters = new ArrayList<>();
    private final long[] eventsSeen = new long[PLAYERS];
    private long frames;
    private long sightings;
    private long captureNanos;

    /** The players are the first to spawn, so their ids count from 1. */
    private Players() {
        world.installFor("player", Samples.shipped()).ifPresent(world::apply);
        for (int player = 0; player < PLAYERS; player++) {
            lapCenters.add(battle.armies().anywhere());
            world.apply(SpawnCommand.of("player", 1, lapCenters.get(player), 0, "player"));
        }
    }

    public static void main(String[] args) {
        Battle alone = Battle.of(AGENTS);
        Players players = new Players();
        double[] without = new double[TURNS];
        double[] with = new double[TURNS];
        double[] capture = new double[TURNS];
        for (int turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
            int at = Math.max(0, turn);
            players.captureNanos = 0;
            without[at] = millisATick(alone.world(), alone::reinforce);
            with[at] = millisATick(players.world, players::betweenTicks);
            capture[at] = players.captureNanos / 1e6 / TICKS_A_TURN;
        }
        double[] more = IntStream.range(0, TURNS)
                .mapToDouble(turn -> 100 * (with[turn] / without[turn] - 1))
                .toArray();
        Table table = new Table("", "Median of the turns", "Their middle half");
        print(table, "Alone, ms a tick", without);
        print(table, "With players, ms a tick", with);
        print(table, "Of that, capturing views", capture);
        print(table, "More, %", more);
        System.out.printf("%nA view holds %d agents.%n", players.sightings / players.frames);
    }

    private static double millisATick(World world, Runnable between) {
        return Timing.of(world, Timing.TWO_THREADS, TICKS_A_TURN, between).millisAt(0.5);
    }

    private static void print(Table table, String name, double[] turns) {
        Arrays.sort(turns);
        table.row("%s | %.1f | %.1f to %.1f", name, turns[TURNS / 2], turns[TURNS / 4], turns[3 * TURNS / 4]);
    }

    private void betweenTicks() {
        long start = System.nanoTime();
        captureViews();
        captureNanos += System.nanoTime() - start;
        battle.reinforce();
        for (int player = 0; player < PLAYERS; player++) {
            run(player);
        }
    }

    private void captureViews() {
        CaptureSource source = new CaptureSource(world, Long.MAX_VALUE);
        int[] due = IntStream.range(0, PLAYERS)
                .filter(player -> (world.tick() + player) * FRAME_RATE % Levels.TICK_RATE < FRAME_RATE)
                .toArray();
        Arrays.stream(due).forEach(player -> source.expect(viewOf(player)));
        for (int player : due) {
            var capture = source.capture(viewOf(player), eventsSeen[player], false);
            eventsSeen[player] = capture.events().next();
            sightings += capture.agents().size();
            frames++;
        }
    }

    private View viewOf(int player) {
        return new View(null, VIEW_RADIUS, player + 1L).located(world);
    }

    /** It is healed as it goes, so that it stays a target. */
    private void run(int player) {
        double angle = player + world.tick() * SPEED / LAP_RADIUS / Levels.TICK_RATE;
        double cos = Angles.cos(angle);
        double sin = Angles.sin(angle);
        Vec center = lapCenters.get(player);
        Vec position = new Vec(center.x() + LAP_RADIUS * cos, center.y() + LAP_RADIUS * sin);
        Vec velocity = new Vec(-SPEED * sin, SPEED * cos);
        world.apply(new UpdateCommand(player + 1L, position, velocity, null, null, 100.0, null, null, Map.of()));
    }
}
