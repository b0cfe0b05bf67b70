package dev.throng.cli;

import dev.throng.server.settings.StartupException;
import dev.throng.server.store.StoreCopy;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(
        name = "copy-store",
        description =
                "Copies a stopped server's store into an empty PostgreSQL database, and leaves the original as it is.")
final class CopyStore extends Subcommand {
    @Option(names = "--from", paramLabel = "DATA-DIR", required = true, description = "The server's data folder.")
    private @Nullable Path from;

    @Option(names = "--to", paramLabel = "JDBC-URL", required = true, description = "jdbc:postgresql://HOST/DATABASE")
    private String to = "";

    @Option(
            names = "--username",
            paramLabel = "NAME",
            description =
                    "By default THRONG_STORE_USERNAME. The password is read from THRONG_STORE_PASSWORD, or the URL.")
    private @Nullable String username = System.getenv("THRONG_STORE_USERNAME");

    @Override
    int run() throws IOException {
        StoreSettings target = new StoreSettings(to, username, System.getenv("THRONG_STORE_PASSWORD"));
        LoggingSystem.get(getClass().getClassLoader()).setLogLevel(LoggingSystem.ROOT_LOGGER_NAME, LogLevel.OFF);
        try {
            StoreCopy.run(Objects.requireNonNull(from), target)
                    .forEach((table, rows) -> out().printf(Locale.ROOT, "%-20s %,d rows%n", table, rows));
            out().println("Copied. Start the server with --throng.store.url=" + target);
            return ExitCode.OK;
        } catch (StartupException refused) {
            err().println(refused.getMessage() + " " + refused.analysis().getAction());
            return ExitCode.SOFTWARE;
        }
    }
}
