package dev.throng.server.store;

import dev.throng.server.error.Refusal;
import dev.throng.server.error.VitalThreads;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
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
        try {
            database.write(sql -> JournalTables.write(sql, batch));
        } catch (Refusal refusal) {
            latest.keySet().forEach(journal -> journal.fail(refusal));
            return;
        } catch (RuntimeException | Error e) {
            log.error("A commit failed", e);
            Refusal refusal = new Refusal(Refusal.Kind.UNAVAILABLE, "the change could not be stored: " + e);
            latest.keySet().forEach(journal -> journal.fail(refusal));
            return;
        }
        latest.forEach((journal, entry) -> journal.confirm(entry.ticket()));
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
