package dev.throng.bench.crowd;

import dev.throng.bench.Levels;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Allies of radius 0.5 and speed 3 whose ways cross.
 *
 * @param walls in YAML
 */
record Scene(String name, String walls, List<Trip> trips) {
    record Trip(Vec from, Vec to) {}

    static final String WORLD = "crowd";

    private static final int FILES = 5;
    private static final int RING = 64;
    private static final double SPACING = 1.4;

    /** How far a start moves along each axis at most. Neighbours still do not touch. */
    private static final double SHAKE = 0.15;

    static List<Scene> all() {
        List<Trip> bothWays = join(block(25, 4), turned(block(25, 4), Math.PI));
        List<Trip> across = List.of(new Trip(new Vec(-15, 0), new Vec(15, 0)));
        List<Trip> ring = IntStream.range(0, RING)
                .mapToObj(i -> turned(across, i * Angles.TURN / RING).get(0))
                .toList();
        return List.of(
                new Scene("Door 2 wide, both ways", door(2), bothWays),
                new Scene("Door 1.2 wide, both ways", door(1.2), bothWays),
                new Scene("Crossing", "[]", join(block(50, 5), turned(block(50, 5), Math.PI / 2))),
                new Scene("Ring that swaps sides", "[]", ring));
    }

    /** A world's document, with the starts shaken. One run says little, since a small change can double its time. */
    String shaken(int seed) {
        Random random = new Random(seed);
        StringBuilder document = new StringBuilder(
                "name: %s\nseed: %s\ntick_rate: %s\nclock: manual\ndurable: false\nwalls: %s\nspawns:\n"
                        .formatted(WORLD, seed, Levels.TICK_RATE, walls));
        for (Trip trip : trips) {
            document.append("  - {archetype: traveller, position: {x: %s, y: %s}, blackboard: {goal: {x: %s, y: %s}}}\n"
                    .formatted(
                            trip.from().x() + random.nextDouble(-SHAKE, SHAKE),
                            trip.from().y() + random.nextDouble(-SHAKE, SHAKE),
                            trip.to().x(),
                            trip.to().y()));
        }
        return document.toString();
    }

    /** A block that starts {@code front} west of the origin, and keeps its shape on the way east. */
    private static List<Trip> block(int agents, double front) {
        int ranks = agents / FILES;
        return IntStream.range(0, agents)
                .mapToObj(i -> {
                    int rank = i / FILES;
                    double y = (i % FILES - (FILES - 1) / 2.0) * SPACING;
                    return new Trip(
                            new Vec(-front - rank * SPACING, y), new Vec(2 * front + (ranks - rank) * SPACING, y));
                })
                .toList();
    }

    private static List<Trip> turned(List<Trip> trips, double angle) {
        double cos = Angles.cos(angle);
        double sin = Angles.sin(angle);
        UnaryOperator<Vec> turn = at -> new Vec(at.x() * cos - at.y() * sin, at.x() * sin + at.y() * cos);
        return trips.stream()
                .map(trip -> new Trip(turn.apply(trip.from()), turn.apply(trip.to())))
                .toList();
    }

    private static List<Trip> join(List<Trip> first, List<Trip> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static String door(double width) {
        String jamb = "[{x: -0.5, y: %1$s}, {x: 0.5, y: %1$s}, {x: 0.5, y: %2$s}, {x: -0.5, y: %2$s}]";
        return "[" + jamb.formatted(width / 2, 100) + ", " + jamb.formatted(-width / 2, -100) + "]";
    }
}
