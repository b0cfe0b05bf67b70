package dev.throng.config;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Utf8;
import dev.throng.engine.document.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.util.StringUtils;

/**
 * An archetype's or a world's file.
 *
 * @param path how messages refer to it
 * @param name its file name without the extension
 */
public record ConfigFile(String path, String name, Format format, String text) {

    /** Throws {@link InvalidFilesException} if the file cannot be read as text. */
    public static ConfigFile read(Path file) {
        String path = file.toString();
        if (Files.isDirectory(file)) {
            throw new InvalidFilesException(path, "this is a folder, not a file");
        }
        try {
            return of(path, String.valueOf(file.getFileName()), Utf8.decode(Files.readAllBytes(file)));
        } catch (NoSuchFileException e) {
            throw new InvalidFilesException(path, "there is no such file");
        } catch (InvalidDocumentException e) {
            throw new InvalidFilesException(path, e);
        } catch (IOException e) {
            throw new InvalidFilesException(path, "the file cannot be read: " + e);
        }
    }

    static ConfigFile of(String path, String fileName, String text) {
        Format format = Format.ofFile(fileName);
        if (format == null) {
            throw new InvalidFilesException(path, "the file's name must end in .yaml, .yml or .json");
        }
        return new ConfigFile(path, nameOf(fileName), format, text);
    }

    public static String nameOf(String fileName) {
        return StringUtils.stripFilenameExtension(fileName);
    }

    public static String nameOf(Path file) {
        return nameOf(String.valueOf(file.getFileName()));
    }

    /** Gives what {@code reader} makes of this file, and turns the document's faults into the file's. */
    public <T> T reading(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (InvalidDocumentException refused) {
            throw new InvalidFilesException(path, refused);
        }
    }

    /** Also refuses what YAML would misread. The library itself lets that pass, since it compiles stored text too. */
    public Value parse(Limits limits) {
        return reading(() -> format.parseAsWritten(text, limits));
    }

    /** Gives lines to faults that were found after reading, such as those of creating a world. */
    public InvalidFilesException locate(InvalidDocumentException refused, Limits limits) {
        Value document = parse(limits);
        return new InvalidFilesException(Map.of(
                path,
                refused.faults().stream()
                        .map(fault -> new Fault(fault.path(), document.lineOf(fault.path()), fault.message()))
                        .toList()));
    }
}
