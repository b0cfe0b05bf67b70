package dev.throng.cli;

import dev.throng.config.InvalidFilesException;
import dev.throng.engine.document.Format;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the subcommands share: their streams and output files, and how they refuse a file or an argument. */
@Command(mixinStandardHelpOptions = true, versionProvider = Throng.Version.class)
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    /** Returns the exit code. A refused file is reported, and exits with the command's code for exceptions. */
    abstract int run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        try {
            return run();
        } catch (InvalidFilesException refused) {
            err().println(refused.getMessage());
            return commandLine().getCommandSpec().exitCodeOnExecutionException();
        }
    }

    /** Refuses the arguments unless something holds. */
    final void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParameterException(commandLine(), otherwise);
        }
    }

    /** Checked first, so that a slip of the pen does not cost a long run. */
    final void requireReportFile(Path file) {
        requireWritable(file);
        require(
                Format.ofFile(file.toString()) == null,
                "will not write a report to " + file + ", which could be a world or an archetype");
    }

    final void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        require(folder != null && Files.isDirectory(folder), "cannot write " + file + ": its folder does not exist");
        require(!Files.isDirectory(file), "cannot write " + file + ": it is a folder");
    }

    /** Does nothing if no file was asked for. */
    static void write(@Nullable Path file, Supplier<String> text) {
        try {
            if (file != null) {
                Files.write(file, text.get().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new InvalidFilesException(String.valueOf(file), "the file cannot be written: " + e);
        }
    }

    final CommandLine commandLine() {
        return Objects.requireNonNull(spec).commandLine();
    }

    final PrintWriter out() {
        return commandLine().getOut();
    }

    final PrintWriter err() {
        return commandLine().getErr();
    }
}
