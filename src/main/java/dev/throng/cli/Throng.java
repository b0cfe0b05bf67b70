package dev.throng.cli;

import dev.throng.server.ThrongServer;
import dev.throng.server.error.VitalThreads;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Unmatched;
import picocli.CommandLine.UnmatchedArgumentException;

/** The jar's entry point. It serves, unless a subcommand is named; subcommands never start Spring. */
@Command(
        name = "throng",
        customSynopsis = {
            "java -jar throng.jar [--SETTING=VALUE...]",
            "       java -jar throng.jar COMMAND [ARGUMENT...]"
        },
        description = "An authoritative NPC server. With no command it serves; settings are Spring properties, "
                + "such as --server.port=9000 or --throng.config-dir=my-game.",
        mixinStandardHelpOptions = true,
        versionProvider = Throng.Version.class,
        subcommands = {Validate.class, TestScenarios.class, Simulate.class, Import.class, CopyStore.class})
public final class Throng implements Callable<Integer> {
    private static final Pattern SETTING = Pattern.compile("--debug|--\\w[^=]*=.*", Pattern.DOTALL);

    @Unmatched
    private List<String> settings = new ArrayList<>();

    public static void main(String[] arguments) {
        // What a subcommand prints may be a file for us to read again, which must be UTF-8 whatever the locale.
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        int status = commandLine().setOut(out).execute(arguments);
        // On success the server's threads, if any, keep the process alive.
        if (status != ExitCode.OK) {
            System.exit(status);
        }
    }

    static CommandLine commandLine() {
        Throng throng = new Throng();
        return new CommandLine(throng).setExpandAtFiles(false).setExecutionStrategy(parsed -> {
            throng.refuseStrays(parsed);
            return new CommandLine.RunLast().execute(parsed);
        });
    }

    @Override
    public Integer call() {
        VitalThreads.exitIfOneDies();
        try {
            ThrongServer.start(settings.toArray(String[]::new));
            return ExitCode.OK;
        } catch (RuntimeException reportedBySpring) {
            return ExitCode.SOFTWARE;
        }
    }

    /** A misspelt command must not start a server, and no argument may be dropped unseen. */
    private void refuseStrays(ParseResult parsed) {
        List<String> strays = settings.stream()
                .filter(argument ->
                        parsed.hasSubcommand() || !SETTING.matcher(argument).matches())
                .toList();
        if (!strays.isEmpty()) {
            throw new UnmatchedArgumentException(parsed.commandSpec().commandLine(), strays);
        }
        // Because this command takes unmatched arguments, picocli lets its subcommands drop theirs.
        for (ParseResult command : parsed.subcommands()) {
            if (!command.unmatched().isEmpty()) {
                throw new UnmatchedArgumentException(command.commandSpec().commandLine(), command.unmatched());
            }
        }
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            Properties build =
                    PropertiesLoaderUtils.loadProperties(new ClassPathResource("META-INF/build-info.properties"));
            return new String[] {"Throng " + build.getProperty("build.version")};
        }
    }
}
