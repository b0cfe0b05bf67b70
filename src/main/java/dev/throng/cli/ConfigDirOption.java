package dev.throng.cli;

import dev.throng.engine.document.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option of the subcommands that look up archetypes and worlds. */
final class ConfigDirOption {
    @Option(
            names = {"--config-dir", "--throng.config-dir"},
            paramLabel = "FOLDER",
            converter = Folder.class,
            description = "Where to look for archetypes and worlds that are not beside the files. Default: config.")
    private Path folder = Path.of("config");

    Path folder() {
        return folder;
    }

    /** The packed samples would otherwise stand in for a misspelt folder. */
    static final class Folder implements ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            if (!Files.isDirectory(Path.of(text))) {
                throw new TypeConversionException("there is no folder " + Spelling.quote(text));
            }
            return Path.of(text);
        }
    }
}
