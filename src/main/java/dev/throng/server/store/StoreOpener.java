package dev.throng.server.store;

import dev.throng.server.error.Refusal;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;

/** Opens a server's store. One that another engine has yet to finish is refused before anything in it changes. */
final class StoreOpener {
    private static final int WORLDS_NAMED = 10;

    private StoreOpener() {}

    /** Throws {@link StartupException}. */
    static Database open(Settings settings, StoreSettings store, boolean isMember) {
        if (store.isRemote() || Files.exists(settings.dataDir().resolve(Database.FILE_NAME))) {
            try (Database unmigrated =
                    store.isRemote() ? Database.openToRead(store, isMember) : Database.openToRead(settings.dataDir())) {
                refuseForeignJournals(unmigrated);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } catch (DataAccessException | Refusal e) {
                throw new StartupException(
                        "The store " + (store.isRemote() ? "at " + store : "in " + settings.dataDir().toAbsolutePath())
                                + " cannot be opened: "
                                + NestedExceptionUtils.getMostSpecificCause(e).getMessage(),
                        "Check that it is whole, that the server may read and write it, and that its disk has room.",
                        e);
            }
        }
        return store.isRemote() ? Database.open(store, isMember) : Database.open(settings.dataDir());
    }

    static void refuseForeignJournals(Database database) {
        List<ForeignJournal> found = ForeignJournal.findAll(database).stream()
                .filter(ForeignJournal::isLatest)
                .toList();
        if (found.isEmpty()) {
            return;
        }
        String worlds = found.stream()
                        .limit(WORLDS_NAMED)
                        .map(ForeignJournal::describe)
                        .collect(Collectors.joining(", "))
                + (found.size() > WORLDS_NAMED ? " and " + (found.size() - WORLDS_NAMED) + " more" : "");
        throw new StartupException(
                "Another release of Throng ran these worlds past their last snapshot, and only its engine can replay"
                        + " that exactly: " + worlds + ". The store has not been changed.",
                "Start the release that last ran this store, wait until GET /api/v1/worlds shows every world restored,"
                        + " and stop it cleanly, with SIGTERM or Ctrl+C. In a cluster, stop every member. Then start"
                        + " this release again. If you cannot, start this one once with --throng.discard-journal=true,"
                        + " which drops those ticks and requests for good.",
                null);
    }
}
