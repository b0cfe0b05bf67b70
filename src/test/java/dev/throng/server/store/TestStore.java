package dev.throng.server.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Lets one test run on both kinds of store. A folder stands for a store, also where that is a database. */
enum TestStore {
    SQLITE {
        @Override
        Rig open(Path folder, String... settings) {
            return new Rig(folder, settings);
        }

        @Override
        Rig crash(Rig rig) {
            Path left = rig.crashInto(rig.settings.dataDir().resolveSibling("crash-" + System.nanoTime()));
            rig.close();
            return open(left);
        }
    },
    POSTGRES {
        @Override
        Rig open(Path folder, String... settings) {
            String url = DATABASES.computeIfAbsent(
                    folder, any -> TestPostgres.shared().newDatabase());
            return new Rig(
                    folder,
                    Stream.concat(Stream.of("store.url=" + url), Stream.of(settings))
                            .toArray(String[]::new));
        }

        @Override
        Rig crash(Rig rig) {
            try {
                rig.database.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            rig.close();
            return open(rig.settings.dataDir());
        }
    };

    private static final Map<Path, String> DATABASES = new ConcurrentHashMap<>();

    abstract Rig open(Path folder, String... settings);

    /** Ends a server with no last write, and starts another on what it left. */
    abstract Rig crash(Rig rig);
}
