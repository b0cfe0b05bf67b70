package dev.throng.cli;

import dev.throng.config.InvalidFilesException;
import dev.throng.engine.document.Format;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The files that subcommands write their results to. */
final class ReportFiles {
    private ReportFiles() {}

    /** Checked first, so that a slip of the pen does not cost a long run. */
    static void requireWritable(Path file, CommandLine command) {
        requireFolder(file, command);
        if (Format.ofFile(file.toString()) != null) {
            throw new ParameterException(
                    command, "will not write a report to " + file + ", which could be a world or an archetype");
        }
    }

    /** Refuses a path that is a folder, or that is in none. */
    static void requireFolder(Path file, CommandLine command) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new ParameterException(command, "cannot write " + file + ": its folder does not exist");
        }
        if (Files.isDirectory(file)) {
            throw new ParameterException(command, "cannot write " + file + ": it is a folder");
        }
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
}
