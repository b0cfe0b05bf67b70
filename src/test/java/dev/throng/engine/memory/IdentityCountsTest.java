package dev.throng.engine.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IdentityHashMap;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdentityCountsTest {
    @Test
    void itCountsAsAMapDoesAndShrinksBack() {
        Random random = new Random(1);
        Object[] keys = Stream.generate(Object::new).limit(2000).toArray();
        IdentityCounts counts = new IdentityCounts();
        long empty = counts.cells();
        IdentityHashMap<Object, Integer> expected = new IdentityHashMap<>();

        for (int step = 0; step < 30_000; step++) {
            Object key = keys[random.nextInt(keys.length)];
            int before = expected.getOrDefault(key, 0);
            int change = random.nextBoolean() ? 1 : -1;
            expected.put(key, before + change);
            assertThat(counts.add(key, change)).isEqualTo(before);
        }
        expected.values().removeIf(count -> count == 0);
        assertThat(counts.size()).isEqualTo(expected.size());

        expected.forEach((key, count) -> assertThat(counts.add(key, -count)).isEqualTo(count));
        assertThat(counts.size()).isZero();
        assertThat(counts.cells()).isEqualTo(empty);
    }
}
