package dev.throng.engine.moving;

import static dev.throng.engine.moving.Traffic.box;

import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Six rooms with narrow doors and passages, full of walkers and bystanders. Which goals can be reached is known. */
final class RandomTraffic {
    private static final int COLUMNS = 3;
    private static final int ROOMS = 6;
    private static final double ROOM = 8;
    private static final double[] RADII = {0.3, 0.5, 0.5, 0.5, 0.8};
    private static final double[] WIDTHS = {0, 0.8, 1.2, 1.2, 1.2, 1.8, 2.4};

    private record Door(int from, int to, double width) {}

    final Traffic traffic;
    final Map<Long, Vec> goals = new HashMap<>();
    final Set<Long> reachable = new HashSet<>();

    private final Random random;
    private final double thickness;
    private final List<Door> doors = new ArrayList<>();
    private final List<double[]> walls = new ArrayList<>();

    RandomTraffic(long seed) {
        random = new Random(seed * 7919);
        thickness = new double[] {0.4, 2, 6}[random.nextInt(3)];
        buildWalls();
        traffic = new Traffic(Traffic.RATE, walls);
        for (int left = random.nextInt(12); left > 0; left--) {
            Vec place = placeIn(random.nextInt(ROOMS));
            traffic.idler(place.x(), place.y(), radius());
        }
        int sharedRoom = random.nextInt(ROOMS);
        Vec shared = corner(sharedRoom, ROOM / 2, ROOM / 2);
        for (int left = 8 + random.nextInt(32); left > 0; left--) {
            boolean shares = random.nextInt(4) == 0;
            int room = shares ? sharedRoom : random.nextInt(ROOMS);
            addWalker(room, shares ? shared : placeIn(room));
        }
    }

    private void addWalker(int goalRoom, Vec goal) {
        int room = random.nextInt(ROOMS);
        Vec start = placeIn(room);
        double radius = radius();
        long id = traffic.walker(start.x(), start.y(), goal, radius, "speed: " + (radius < 0.5 ? 4.5 : 3));
        goals.put(id, goal);
        Set<Integer> rooms = new HashSet<>(Set.of(room));
        for (int round = 0; round < ROOMS; round++) {
            for (Door door : doors) {
                if (door.width() > 2 * radius && (rooms.contains(door.from()) || rooms.contains(door.to()))) {
                    rooms.addAll(List.of(door.from(), door.to()));
                }
            }
        }
        if (rooms.contains(goalRoom)) {
            reachable.add(id);
        }
    }

    private void buildWalls() {
        double right = COLUMNS * (ROOM + thickness) - thickness;
        double top = 2 * ROOM + thickness;
        walls.addAll(List.of(
                box(-1, -1, right + 1, 0),
                box(-1, top, right + 1, top + 1),
                box(-1, 0, 0, top),
                box(right, 0, right + 1, top)));
        for (int room = 0; room < ROOMS; room++) {
            Vec at = corner(room, 0, 0);
            if (room % COLUMNS < COLUMNS - 1) {
                double[] gap = door(room, room + 1, at.y());
                double x = at.x() + ROOM;
                walls.add(box(x, at.y() - thickness / 2, x + thickness, gap[0]));
                walls.add(box(x, gap[1], x + thickness, at.y() + ROOM + thickness / 2));
            }
            if (room < COLUMNS) {
                double[] gap = door(room, room + COLUMNS, at.x());
                walls.add(box(at.x(), ROOM, gap[0], ROOM + thickness));
                walls.add(box(gap[1], ROOM, at.x() + ROOM, ROOM + thickness));
            }
        }
    }

    private double[] door(int from, int to, double start) {
        double width = WIDTHS[random.nextInt(WIDTHS.length)];
        double edge = start + random.nextDouble(0.5, ROOM - 3);
        doors.add(new Door(from, to, width));
        return new double[] {edge, edge + width};
    }

    private double radius() {
        return RADII[random.nextInt(RADII.length)];
    }

    /** Far enough from the walls that no goal is within reach from a door. */
    private Vec placeIn(int room) {
        return corner(room, random.nextDouble(1.2, ROOM - 1.2), random.nextDouble(1.2, ROOM - 1.2));
    }

    private Vec corner(int room, double x, double y) {
        int row = room / COLUMNS;
        return new Vec(room % COLUMNS * (ROOM + thickness) + x, row * (ROOM + thickness) + y);
    }
}
