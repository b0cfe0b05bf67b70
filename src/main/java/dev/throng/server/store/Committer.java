package dev.throng.server.store;

import dev.throng.server.error.Refusal;
import dev.throng.server.error.VitalThreads;
import dev.throng.server.store.sql.Database;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Group commit: one thread writes whatever all worlds have queued, in one transaction. */
final class Committer implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Committer.class);

    /** How long an entry that nobody waits for may wait for company. */
    private static final long LINGER_MILLIS = 50;

    private static final long PROBE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Database database;
    private final Thread thread = new Thread(this::run, VitalThreads.JOURNAL);

    /** Bounded by the worlds: each stops ticking, and its request queue fills, while its entries wait. */
    private List<Journal.Entry> queued = new ArrayList<>();

    private boolean urgent;
    private boolean closed;

    Committer(Database database) {
        this.database = database;
        thread.setDaemon(true);
        thread.start();
    }

    synchronized void add(Journal.Entry entry, boolean awaited) {
        queued.add(entry);
        if (awaited && !urgent) {
            urgent = true;
            notifyAll();
        }
    }

    boolean isAlive() {
        return thread.isAlive();
    }

    private void run() {
        long probed = System.nanoTime();
        try {
            for (List<Journal.Entry> batch = take(); batch != null; batch = take()) {
                commit(batch);
                if (database.failure() == null) {
                    probed = System.nanoTime();
                } else if (System.nanoTime() - probed >= PROBE_NANOS) {
                    database.probe();
                    probed = System.nanoTime();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // waking early only makes a smaller batch
    private synchronized @Nullable List<Journal.Entry> take() throws InterruptedException {
        if (!urgent && !closed) {
            wait(LINGER_MILLIS);
        }
        List<Journal.Entry> batch = queued;
        queued = new ArrayList<>();
        urgent = false;
        return closed && batch.isEmpty() ? null : batch;
    }

    private void commit(List<Journal.Entry> batch) {
        batch.removeIf(entry -> entry.journal().failure() != null);
        if (batch.isEmpty()) {
            return;
        }
        Map<Journal, Journal.Entry> latest = new LinkedHashMap<>();
        batch.forEach(entry -> latest.put(entry.journal(), entry));
        Set<StoredWorld> lost;
        try {
            lost = database.writeAndGet(sql -> JournalTables.write(sql, batch));
        } catch (RuntimeException | Error e) {
            if (database.failure() == null && latest.size() > 1) {
                // The store is sound, so one world is at fault, and the others must not suffer for it.
                batch.stream()
                        .collect(Collectors.groupingBy(Journal.Entry::journal))
                        .values()
                        .forEach(this::commit);
            } else {
                Refusal refusal = refusalFor(e);
                latest.keySet().forEach(journal -> journal.fail(refusal));
            }
            return;
        }
        latest.forEach((journal, entry) -> {
            if (lost.contains(journal.world())) {
                journal.fail(journal.world().label().moving());
            } else {
                journal.confirm(entry.number());
            }
        });
    }

    private static Refusal refusalFor(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        log.error("A commit failed", failure);
        return new Refusal(Refusal.Kind.UNAVAILABLE, "the change could not be stored: " + failure);
    }

    /** Returns once all that was queued is written. */
    @Override
    public void close() throws InterruptedException {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        thread.join();
    }
}
