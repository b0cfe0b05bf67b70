package dev.throng.server.loop.journal;

import dev.throng.engine.command.Command;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.memory.WorldCopy;
import dev.throng.server.store.Checkpoint;
import dev.throng.server.store.Journal;
import dev.throng.server.store.KeyedReply;
import dev.throng.server.store.Progress;
import dev.throng.server.store.Recovered;
import dev.throng.server.store.StoredWorld;
import dev.throng.server.store.WorldStore;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/**
 * Journals one world from a recovered or new state until it closes or is rolled back.
 *
 * <p>Ticks are deterministic, so a realtime world stores its tick half a second ahead. Recovery replays to there, past
 * all that any client saw, and ticks without commands leave the gate with no wait for the disk.
 */
public final class JournalPersistence implements Persistence {
    private static final Logger log = LoggerFactory.getLogger(JournalPersistence.class);

    private final WorldStore store;
    private final MemoryBudget budget;
    private final StoredWorld stored;
    private final Journal journal;
    private final OutputGate gate;
    private final Runnable wake;
    private final SnapshotSchedule schedule;
    private final int lead;

    /** The last progress given to the journal. */
    private Progress promised;

    /** The entry that makes every command so far safe, and every tick up to {@link #entryTick}. */
    private long entry;

    private long entryTick;
    private Reservation nextCopy;

    public JournalPersistence(
            WorldStore store,
            MemoryBudget budget,
            StoredWorld stored,
            Recovered start,
            OutputGate gate,
            Runnable wake) {
        this.store = store;
        this.budget = budget;
        this.nextCopy = budget.open(MemoryBudget.Use.SNAPSHOT);
        this.stored = stored;
        this.journal = store.openJournal(stored, start.seq(), gate::open, wake);
        this.gate = gate;
        this.wake = wake;
        this.schedule = new SnapshotSchedule(store.history(), start.saved(), System.nanoTime());
        this.lead = Progress.lead(start.world().tickRate());
        this.promised = start.progress();
        this.entryTick = promised.tick();
    }

    @Override
    public long entryFor(Progress now) {
        if (now.differsInSettings(promised) || now.tick() > promised.tick()) {
            record(now, List.of(), null);
        } else if (now.tick() > entryTick) {
            entry = journal.lastEntry();
            entryTick = promised.tick();
        }
        return entry;
    }

    @Override
    public void record(Progress now, List<Command> applied, @Nullable KeyedReply reply) {
        append(now.clock() == ClockMode.REALTIME ? now.at(now.tick() + lead) : now, now.tick(), applied, reply);
    }

    private void append(Progress progress, long tick, List<Command> applied, @Nullable KeyedReply reply) {
        promised = progress;
        entry = journal.append(progress, tick, applied, reply);
        entryTick = progress.tick();
    }

    @Override
    public void stopAt(Progress now) {
        nextCopy.resize(0);
        if (now.tick() != promised.tick() || now.differsInSettings(promised)) {
            append(now, now.tick(), List.of(), null);
        }
        journal.awaitSettled();
    }

    @Override
    public void ticked(Progress now) {
        boolean runsOn = now.clock() == ClockMode.REALTIME && promised.clock() == ClockMode.REALTIME;
        if (runsOn && 2 * (promised.tick() - now.tick()) < lead) {
            promised = now.at(now.tick() + lead);
            journal.appendAhead(promised);
        }
    }

    @Override
    public void worked(long nanos) {
        schedule.worked(nanos);
    }

    @Override
    public boolean checkpoint(World world, Progress now, long oldestReply, boolean closes) {
        boolean due = closes
                ? schedule.hasUnsavedWork()
                : schedule.isDue(System.nanoTime(), store.isRested()) && writeRefusal() == null;
        if (!due || loss() != null) {
            nextCopy.resize(0);
            return true;
        }
        long bytes = world.bytesToCopy();
        if (!closes && bytes <= budget.largest() && !nextCopy.tryResize(bytes)) {
            return false;
        }
        Reservation memory = nextCopy;
        nextCopy = budget.open(MemoryBudget.Use.SNAPSHOT);
        schedule.started(System.nanoTime());
        try {
            memory.await(bytes);
            WorldCopy copy = new WorldCopy(world);
            Checkpoint checkpoint = new Checkpoint(copy.snapshot(), world.tickRate(), journal.seq(), oldestReply);
            gate.pass(entryFor(now), () -> save(checkpoint, copy, memory), reason -> memory.close());
        } catch (RuntimeException | Error e) {
            memory.close();
            snapshotFailed(e);
        }
        return true;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the callback handles both outcomes
    private void save(Checkpoint checkpoint, WorldCopy copy, Reservation memory) {
        store.save(stored, checkpoint).whenComplete((nanos, failure) -> {
            copy.close();
            memory.close();
            if (failure == null) {
                schedule.succeeded(nanos);
            } else if (!stored.isDeleted() && !stored.isLost()) {
                snapshotFailed(failure);
            }
            wake.run(); // its history has changed
        });
    }

    private void snapshotFailed(Throwable failure) {
        log.warn(
                "World '{}' could not save a snapshot: {}",
                stored.label().name(),
                NestedExceptionUtils.getMostSpecificCause(failure).getMessage());
        schedule.failed();
    }

    @Override
    public @Nullable Refusal writeRefusal() {
        return store.database().writeRefusal();
    }

    @Override
    public @Nullable Refusal loss() {
        return journal.failure();
    }

    @Override
    public long historyFrom() {
        return stored.historyFrom();
    }
}
