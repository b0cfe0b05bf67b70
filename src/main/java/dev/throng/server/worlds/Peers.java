package dev.throng.server.worlds;

import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.store.RequestKey;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The other servers that share the store. Methods may block, and throw {@link Refusal}. */
public interface Peers {
    /** {@code status} is joining, up, leaving, unreachable or down, and {@code worlds} counts those that it runs. */
    record MemberStatus(String member, String url, String status, int worlds) {}

    /** Those of a server that is in no cluster. */
    static Peers none() {
        String secret = UUID.randomUUID().toString();
        return () -> secret;
    }

    /** Random text that these servers know, and nobody else. */
    String secret();

    /** This server among them. */
    default List<MemberStatus> members() {
        return List.of();
    }

    /** Makes a world with {@code here}, unless a peer has its name, and waits until it is where it will run. */
    default WorldStatus add(String name, @Nullable RequestKey key, Supplier<WorldStatus> here) {
        return here.get();
    }

    /** This server's worlds and theirs, by name. */
    default List<WorldStatus> worldsBeside(List<WorldStatus> own) {
        return own;
    }

    /** Their worlds that have agents of this archetype. */
    default List<String> worldsPopulatedBy(String archetype) {
        return List.of();
    }

    /** Refuses new revisions that one of their worlds lacks the memory for. The list holds all that they need, too. */
    default void requireMemoryFor(List<ArchetypeSource> sources) {}
}
