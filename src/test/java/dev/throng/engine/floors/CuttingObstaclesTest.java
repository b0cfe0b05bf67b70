package dev.throng.engine.floors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Arena;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.command.Command;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.navigation.SetObstacleCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CuttingObstaclesTest {
    private final Arena arena = new Arena("navmesh: " + Meshes.hills(60));
    private final World world = arena.world();

    private static Command pond(int sides) {
        List<Vec> points = IntStream.range(0, sides)
                .mapToObj(i -> 2 * Math.PI * i / sides)
                .map(angle -> new Vec(30 + 3 * Math.cos(angle), 30 + 3 * Math.sin(angle)))
                .toList();
        return new SetObstacleCommand("pond", null, points, null, null);
    }

    @Test
    void aLongCutCanBeStoppedAndThenChangesNothing() {
        for (int i = 10; i < 35; i++) {
            arena.spawn("{radius: 0." + i + ", tree: {wait: 1}}");
        }
        var before = world.snapshot().checksum();
        Supervisor impatient = new Supervisor() {
            private int checks;

            @Override
            public void checkTime() {
                if (++checks > 20) {
                    throw new StoppedException("too slow");
                }
            }
        };

        assertThatThrownBy(() -> world.apply(pond(1000), ArchetypeLibrary.EMPTY, impatient))
                .isInstanceOf(StoppedException.class);
        assertThat(world.snapshot().checksum()).isEqualTo(before);

        arena.must("op: update, agent: 1, position: {x: 30, y: 30}");
        world.apply(pond(1000));
        Vec freed = arena.agent(1).position();
        assertThat(Math.hypot(freed.x() - 30, freed.y() - 30)).isGreaterThan(3);
        assertThat(Arena.restore(Arena.save(world)).snapshot().checksum())
                .isEqualTo(world.snapshot().checksum());
    }

    @Test
    void theCopiesOfTheMeshThatAnObstacleAndANewRadiusNeedAreForeseen() {
        String walker = "{radius: %s, tree: {move_to: 'vec(59, 59)'}}";
        arena.spawn(walker.formatted(0.5));
        assertForeseen(pond(4), ArchetypeLibrary.EMPTY);

        ArchetypeLibrary wide = ArchetypeLibrary.EMPTY.with(
                List.of(new ArchetypeSource("wide", 1, Format.YAML, walker.formatted(0.9))), Limits.DEFAULT);
        assertForeseen(new InstallCommand(wide.sources()), wide);
    }

    private void assertForeseen(Command command, ArchetypeLibrary library) {
        long before = world.estimatedBytes();
        long foreseen = world.bytesFor(command, library);
        world.apply(command, library);
        arena.tick(2);
        long growth = world.estimatedBytes() - before;

        assertThat(foreseen).isBetween(growth, 2 * growth);
    }
}
