package dev.throng.config;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Files were refused. The message has a line for each fault: {@code file:line: path: message}. */
public final class InvalidFilesException extends RuntimeException {
    private final Map<String, List<Fault>> byFile;

    public InvalidFilesException(Map<String, List<Fault>> byFile) {
        super(byFile.entrySet().stream()
                .flatMap(file -> file.getValue().stream().map(fault -> describe(file.getKey(), fault)))
                .collect(Collectors.joining("\n")));
        this.byFile = Collections.unmodifiableMap(new LinkedHashMap<>(byFile));
    }

    public InvalidFilesException(String file, InvalidDocumentException refused) {
        this(Map.of(file, refused.faults()));
    }

    /** A fault of the file as a whole. */
    public InvalidFilesException(String file, String message) {
        this(Map.of(file, List.of(new Fault("", 1, message))));
    }

    public static String describe(String file, Fault fault) {
        return file + ":" + fault.line() + ": " + (fault.path().isEmpty() ? "" : fault.path() + ": ") + fault.message();
    }

    /** Applies {@code reader} to every item, and throws the faults of all of them together. */
    public static <S, T> List<T> collecting(Collection<S> items, Function<S, T> reader) {
        List<T> read = new ArrayList<>();
        Map<String, List<Fault>> faults = new LinkedHashMap<>();
        for (S item : items) {
            try {
                read.add(reader.apply(item));
            } catch (InvalidFilesException e) {
                faults.putAll(e.byFile());
            }
        }
        if (!faults.isEmpty()) {
            throw new InvalidFilesException(faults);
        }
        return read;
    }

    public Map<String, List<Fault>> byFile() {
        return byFile;
    }
}
