package dev.throng.server.store;

import dev.throng.server.error.Refusal;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;

/** Opens a server's store. One with a {@link ForeignJournal} is refused unchanged, unless that is to be dropped. */
final class StoreOpener {
    private static final Logger log = LoggerFactory.getLogger(StoreOpener.class);
    private static final int WORLDS_NAMED = 10;

    private StoreOpener() {}

    /** Throws {@link StartupException}. */
    static Database open(Settings settings, StoreSettings store, boolean isMember) {
        try {
            List<ForeignJournal> found = inspect(settings, store, isMember);
            if (!settings.discardJournal()) {
                refuse(found);
            } else if (found.isEmpty()) {
                log.warn(
                        "No journal had to be dropped. Remove throng.discard-journal, or the next upgrade may drop one.");
            } else {
                discard(settings, store, isMember);
            }
        } catch (IOException | DataAccessException | Refusal e) {
            String place = store.isRemote()
                    ? "at " + store
                    : "in " + settings.dataDir().toAbsolutePath();
            throw new StartupException(
                    "The store " + place + " cannot be opened: "
                            + NestedExceptionUtils.getMostSpecificCause(e).getMessage(),
                    "Check that it is whole, that the server may read and write it, and that its disk has room.",
                    e);
        }
        return migrated(settings, store, isMember);
    }

    private static List<ForeignJournal> inspect(Settings settings, StoreSettings store, boolean isMember)
            throws IOException {
        if (!store.isRemote() && !Files.exists(settings.dataDir().resolve(Database.FILE_NAME))) {
            return List.of();
        }
        try (Database unmigrated =
                store.isRemote() ? Database.openToRead(store, isMember) : Database.openToRead(settings.dataDir())) {
            return ForeignJournal.findAll(unmigrated);
        }
    }

    private static Database migrated(Settings settings, StoreSettings store, boolean isMember) {
        return store.isRemote() ? Database.open(store, isMember) : Database.open(settings.dataDir());
    }

    private static void discard(Settings settings, StoreSettings store, boolean isMember) throws IOException {
        try (Database database = openAlone(settings, store, isMember)) {
            for (ForeignJournal journal : ForeignJournal.findAll(database)) {
                try {
                    new JournalDiscard(database, journal).run();
                } catch (IOException | IllegalArgumentException e) {
                    log.error("World '{}' keeps its journal, and cannot run: {}", journal.name(), e.getMessage());
                }
            }
        }
    }

    /** A member of the other release that still runs a world has not lost it, so its journal must stay. */
    private static Database openAlone(Settings settings, StoreSettings store, boolean isMember) {
        try {
            return migrated(settings, store, false);
        } catch (StartupException e) {
            if (!isMember) {
                throw e;
            }
            throw new StartupException(
                    "Journals can only be dropped while no other member runs. " + e.getMessage(),
                    "Stop every member, start one with --throng.discard-journal=true, and then start the others.",
                    e);
        }
    }

    /** A world whose own snapshots are damaged keeps no other from starting. */
    static void refuse(List<ForeignJournal> journals) {
        List<ForeignJournal> found =
                journals.stream().filter(ForeignJournal::isLatest).toList();
        if (found.isEmpty()) {
            return;
        }
        String worlds =
                found.stream().limit(WORLDS_NAMED).map(ForeignJournal::describe).collect(Collectors.joining(", "))
                        + (found.size() > WORLDS_NAMED ? " and " + (found.size() - WORLDS_NAMED) + " more" : "");
        throw new StartupException(
                "Another release of Throng ran these worlds past their last snapshot, and only its engine can replay"
                        + " that exactly: " + worlds + ". The store has not been changed.",
                "Start the release that last ran this store, wait until GET /api/v1/worlds shows every world restored,"
                        + " and stop it cleanly, with SIGTERM or Ctrl+C. In a cluster, stop every member. Then start"
                        + " this release again. If a world is still named here, its ticks are too slow for a stop: do"
                        + " the same with it on the manual clock. If you cannot run that release, start this one once"
                        + " with --throng.discard-journal=true, which drops those ticks and requests for good.");
    }
}
