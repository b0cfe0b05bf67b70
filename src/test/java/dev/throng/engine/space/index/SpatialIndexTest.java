package dev.throng.engine.space.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SpatialIndexTest {
    private static final Workers FOUR_THREADS = new Workers(ForkJoinPool.commonPool(), 4);

    /** Keys count from 1, and the points of no group are left out. */
    private record Cloud(List<Vec> places, List<Integer> groups) implements Points {
        static Cloud random(Random random) {
            double size = Math.pow(10, random.nextInt(-1, 7));
            List<Vec> places = Stream.generate(() -> random.nextInt(4) == 0
                            ? new Vec(random.nextInt(-2, 3), random.nextInt(-2, 3))
                            : new Vec(random.nextDouble(-size, size), random.nextDouble(-size, size)))
                    .limit(random.nextInt(8) == 0 ? 9000 : random.nextInt(1, 400))
                    .toList();
            int teams = random.nextInt(1, 4);
            return new Cloud(
                    new ArrayList<>(places),
                    new ArrayList<>(places.stream()
                            .map(place -> random.nextInt(7) == 0 ? SpatialIndex.NO_GROUP : random.nextInt(teams))
                            .toList()));
        }

        /** Moves a point to near another, and may remove it, bring it back or change its group. */
        void change(Random random) {
            int point = random.nextInt(length());
            Vec near = places.get(random.nextBoolean() ? point : random.nextInt(length()));
            places.set(point, new Vec(near.x() + random.nextGaussian(), near.y() + random.nextGaussian()));
            if (random.nextInt(3) == 0) {
                groups.set(point, random.nextInt(SpatialIndex.NO_GROUP, 3));
            }
        }

        @Override
        public int length() {
            return places.size();
        }

        @Override
        public long key(int position) {
            return groups.get(position) == SpatialIndex.NO_GROUP ? ABSENT : position + 1;
        }

        @Override
        public double x(long key) {
            return places.get((int) key - 1).x();
        }

        @Override
        public double y(long key) {
            return places.get((int) key - 1).y();
        }

        @Override
        public int group(long key) {
            return groups.get((int) key - 1);
        }
    }

    static LongStream seeds() {
        return LongStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void findsWhatBruteForceDoesInTheSameOrderOnAnyNumberOfThreads(long seed) {
        Random random = new Random(seed);
        Cloud cloud = Cloud.random(random);
        int cellExponent = random.nextInt(-3, 8);
        SpatialIndex whole = new SpatialIndex(cloud);
        SpatialIndex shared = new SpatialIndex(cloud);

        for (int i = 0; i < 50; i++) {
            for (int changes = random.nextInt(1 + cloud.length() / 5); changes > 0; changes--) {
                cloud.change(random);
            }
            shared.rebuild(cloud.length(), cellExponent, FOUR_THREADS);
            whole.rebuild(cloud.length(), cellExponent, Workers.SOLO);

            Vec centre = cloud.places().get(random.nextInt(cloud.length()));
            double radius = Math.pow(4, random.nextInt(-2, 11));
            int skipped = random.nextInt(SpatialIndex.NO_GROUP, 3);
            List<Long> expected = IntStream.range(0, cloud.length())
                    .mapToObj(cloud::key)
                    .filter(key -> key != Points.ABSENT
                            && cloud.group(key) != skipped
                            && centre.distanceTo(new Vec(cloud.x(key), cloud.y(key))) <= radius)
                    .toList();

            assertThat(find(whole, centre, radius, skipped, Integer.MAX_VALUE).stream()
                            .sorted()
                            .toList())
                    .isEqualTo(expected);
            assertThat(find(shared, centre, radius, skipped, 3)).isEqualTo(find(whole, centre, radius, skipped, 3));
        }
    }

    private static List<Long> find(SpatialIndex index, Vec centre, double radius, int skipped, int mostPerCell) {
        List<Long> keys = new ArrayList<>();
        SpatialIndex.Search search = new SpatialIndex.Search() {
            @Override
            protected void found(int entry, double dx, double dy, double distanceSquared) {
                keys.add(index.key(entry));
            }
        };
        index.search(search, centre.x(), centre.y(), radius, skipped, mostPerCell, 5);
        return keys;
    }
}
