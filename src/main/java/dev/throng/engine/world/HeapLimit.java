package dev.throng.engine.world;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.state.Workers;
import dev.throng.engine.tick.Supervisor;
import java.util.List;
import java.util.Locale;

/** Keeps a world that is played without a server from exhausting the heap. */
public record HeapLimit(long bytes) {
    /** The rest is for a copy of the world, its events as they are read, and the collector. */
    public static final HeapLimit DEFAULT = new HeapLimit(Runtime.getRuntime().maxMemory() / 5 * 2);

    /** As {@link World#create}. A world that would not fit is a fault too. */
    public World create(WorldSpec spec, ArchetypeLibrary library, Limits limits) {
        long needed = World.bytesFor(spec, library);
        if (needed > bytes) {
            String message = "the world needs %s of memory and may have %s; give Java more heap with -Xmx"
                    .formatted(spell(needed), spell(bytes));
            throw new InvalidDocumentException(List.of(new Fault("", 0, message)));
        }
        return World.create(spec, library, limits);
    }

    /** Throws {@link StoppedException}, and changes nothing, if the world would outgrow the limit. */
    public Outcome apply(World world, Command command, ArchetypeLibrary shared) {
        check(world, world.estimatedBytes() + world.bytesFor(command, shared));
        return world.apply(command, shared);
    }

    /** Throws {@link StoppedException} as soon as the world outgrows the limit. */
    public void tick(World world) {
        world.tick(Workers.SOLO, new Supervisor() {
            private long held = world.estimatedBytes();

            @Override
            public void reserve(long more) {
                held += more;
                check(world, held);
            }
        });
    }

    private void check(World world, long held) {
        if (held > bytes) {
            throw new StoppedException(String.format(
                    Locale.ROOT,
                    "the world outgrew its %s of memory at tick %d, with %,d agents. Look for a tree that spawns or"
                            + " emits without end, set max_agents, or give Java more heap with -Xmx",
                    spell(bytes),
                    world.tick(),
                    world.agentCount()));
        }
    }

    private static String spell(long size) {
        return String.format(Locale.ROOT, "%,d MB", size >> 20);
    }
}
