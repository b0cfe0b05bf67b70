package dev.throng.cli;

import dev.throng.config.InvalidFilesException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the subcommands share: their streams, and how they refuse a file or an argument. */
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
