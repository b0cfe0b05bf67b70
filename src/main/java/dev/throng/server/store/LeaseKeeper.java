package dev.throng.server.store;

import dev.throng.server.error.Refusal;
import dev.throng.server.error.VitalThreads;
import dev.throng.server.store.sql.Database;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * Renews the server's lease on a store that others reach too, and takes its lock again after a lost connection, even
 * while nothing is written. A server that has lost the store for good exits.
 */
final class LeaseKeeper implements AutoCloseable {
    private static final long PERIOD_MILLIS = 500;

    private final Database database;
    private final Thread thread = new Thread(this::run, VitalThreads.LEASE);
    private final CountDownLatch closed = new CountDownLatch(1);

    LeaseKeeper(Database database) {
        this.database = database;
        thread.setDaemon(true);
        if (database.isRemote()) {
            thread.start();
        }
    }

    private void run() {
        try {
            while (!closed.await(PERIOD_MILLIS, TimeUnit.MILLISECONDS)) {
                try {
                    database.renewLease();
                } catch (Refusal storeIsDown) {
                    LoggerFactory.getLogger(LeaseKeeper.class).debug("The lease waits for the store", storeIsDown);
                }
                String fatal = database.fatalError();
                if (fatal != null) {
                    throw new IllegalStateException(fatal);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() throws InterruptedException {
        closed.countDown();
        thread.join();
    }
}
