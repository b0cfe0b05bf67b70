package dev.throng.server.store;

import dev.throng.engine.command.Command;
import dev.throng.server.error.Refusal;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One unbroken run of a world's writes. Entries are committed in order, and once one fails all later ones are
 * discarded: the world must then be recovered, which starts a new journal.
 */
public final class Journal {
    /**
     * @param number counts this journal's entries, and is not stored
     * @param seq the number of its journal row or, if it has no commands, of the last before it
     * @param tick the tick after which the commands applied
     */
    record Entry(
            Journal journal,
            long number,
            Progress progress,
            long seq,
            long tick,
            List<Command> commands,
            @Nullable KeyedReply reply) {}

    private final StoredWorld world;
    private final Committer committer;
    private final LongConsumer onCommit;
    private final Runnable onFailure;

    // The world's thread appends.
    private long seq;
    private long issued;

    private long committed;
    private volatile @Nullable Refusal failure;

    Journal(StoredWorld world, long seq, Committer committer, LongConsumer onCommit, Runnable onFailure) {
        this.world = world;
        this.seq = seq;
        this.committer = committer;
        this.onCommit = onCommit;
        this.onFailure = onFailure;
    }

    /** Queues an entry that someone waits for, and returns its number. Entries count up from 1. */
    public long append(Progress progress, long tick, List<Command> commands, @Nullable KeyedReply reply) {
        seq += commands.isEmpty() ? 0 : 1;
        committer.add(new Entry(this, ++issued, progress, seq, tick, commands, reply), true);
        return issued;
    }

    /** Queues progress that nobody waits for yet, so that it can share a commit with other worlds. */
    public void appendAhead(Progress progress) {
        committer.add(new Entry(this, ++issued, progress, seq, progress.tick(), List.of(), null), false);
    }

    public long lastEntry() {
        return issued;
    }

    /** The number of the last row of commands, which a snapshot taken now includes. */
    public long seq() {
        return seq;
    }

    /** Why an entry was lost, or null if none was. */
    public @Nullable Refusal failure() {
        return failure;
    }

    /** Waits until every entry is on disk or lost. */
    public synchronized void awaitSettled() {
        try {
            while (failure == null && committed < issued) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    StoredWorld world() {
        return world;
    }

    void confirm(long entry) {
        onCommit.accept(entry);
        synchronized (this) {
            committed = entry;
            notifyAll();
        }
    }

    void fail(Refusal reason) {
        synchronized (this) {
            failure = reason;
            notifyAll();
        }
        onFailure.run();
    }
}
