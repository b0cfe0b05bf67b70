package dev.throng.server.memory;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.command.Command;
import dev.throng.engine.document.Limits;
import dev.throng.server.error.Refusal;
import java.util.concurrent.atomic.AtomicLong;

/** The heap that all worlds may fill together. It refuses requests, and never changes what a tick does. */
public final class MemoryBudget {
    /** For an archetype that only its world knows. */
    private static final long USUAL_AGENT_BYTES = 500;

    private final long limit;
    private final AtomicLong used = new AtomicLong();

    public MemoryBudget(long limit) {
        this.limit = limit;
    }

    public static long bytesFor(Command.Spawn spawn, ArchetypeLibrary library) {
        Archetype archetype = library.find(spawn.archetype());
        return spawn.count() * (archetype == null ? USUAL_AGENT_BYTES : archetype.bytesPerAgent());
    }

    public Account open() {
        return new Account();
    }

    /** One world's share. One thread at a time. */
    public final class Account implements AutoCloseable {
        private long held;

        /** Claims room before it is filled, or throws a {@link Refusal}. */
        public void reserve(long bytes) {
            if (used.addAndGet(bytes) > limit && bytes > 0) {
                used.addAndGet(-bytes);
                throw new Refusal(
                        Refusal.Kind.CONFLICT,
                        "the server has no memory left for this: "
                                + Limits.past(limit, "bytes in all worlds", "memory"));
            }
            held += bytes;
        }

        /** Replaces what was claimed with what is really held. */
        public void settle(long bytes) {
            if (bytes != held) {
                used.addAndGet(bytes - held);
                held = bytes;
            }
        }

        @Override
        public void close() {
            settle(0);
        }
    }
}
