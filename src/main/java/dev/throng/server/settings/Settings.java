package dev.throng.server.settings;

import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.ConstructorBinding;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * The {@code throng.*} settings.
 *
 * @param threads how many threads share one large tick; 0 means one for each core
 * @param history how far back a durable world can be forked
 * @param stallAfter how long a loop may make no progress before health turns DOWN
 * @param temporaryIdle how long a temporary fork outlives its last reader
 * @param discardJournal whether start-up drops the journals that only another release can replay
 */
@ConfigurationProperties("throng")
public record Settings(
        Path configDir,
        Path dataDir,
        int threads,
        Duration history,
        Duration stallAfter,
        Duration temporaryIdle,
        boolean discardJournal) {

    public Settings {
        if (threads < 0) {
            throw new IllegalArgumentException("throng.threads must not be negative");
        }
        if (history.isNegative()) {
            throw new IllegalArgumentException("throng.history must not be negative");
        }
        threads = threads == 0 ? Runtime.getRuntime().availableProcessors() : threads;
    }

    /** Folders bind as text, because Spring would look a {@link Path} up on the class path first. */
    @ConstructorBinding
    public Settings(
            @DefaultValue("config") String configDir,
            @DefaultValue("data") String dataDir,
            @DefaultValue("0") int threads,
            @DefaultValue("10m") @DurationUnit(ChronoUnit.SECONDS) Duration history,
            @DefaultValue("10s") @DurationUnit(ChronoUnit.SECONDS) Duration stallAfter,
            @DefaultValue("2m") @DurationUnit(ChronoUnit.SECONDS) Duration temporaryIdle,
            @DefaultValue("false") boolean discardJournal) {
        this(Path.of(configDir), Path.of(dataDir), threads, history, stallAfter, temporaryIdle, discardJournal);
    }
}
