package dev.throng.server.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.throng.engine.Arena;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.state.Workers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;

class WorldCopyTest {
    private final Arena arena = new Arena();

    @Test
    void aCopyInUsedBuffersIsExactAndLeavesOpenCopiesAlone() throws IOException {
        Workers workers = new Workers(ForkJoinPool.commonPool(), 2);
        arena.define("walker", "{tree: wander}");
        arena.spawn("walker", 0, 0, "count: 10000, spread: 400");
        arena.spawn("walker", 0, 0, "count: 10000, spread: 400");
        assertThat(arena.world().bytesToCopy()).isGreaterThan(WorldCopy.LEAST_BYTES_TO_REUSE);
        WorldCopy closed = new WorldCopy(arena.world());
        closed.close();

        arena.spawn("walker", 0, 0, "count: 100, spread: 400");
        byte[] expected = Arena.save(arena.tick(1, workers).world());
        try (WorldCopy open = new WorldCopy(arena.world())) {
            closed.close();
            new WorldCopy(arena.tick(1, workers).world()).close();

            ByteArrayOutputStream written = new ByteArrayOutputStream();
            open.snapshot().writeTo(written, WorldSettings.DEFAULT);
            assertThat(written.toByteArray()).isEqualTo(expected);
        }
        assertThatIllegalStateException().isThrownBy(closed.snapshot()::checksum);
    }
}
