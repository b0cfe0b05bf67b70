package dev.throng.engine.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The two ways to write a document. */
public enum Format {
    YAML,
    JSON;

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** The format that a file's extension promises, or null for any other kind of file. */
    public static @Nullable Format ofFile(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        if (name.endsWith(".json")) {
            return JSON;
        }
        return name.endsWith(".yaml") || name.endsWith(".yml") ? YAML : null;
    }

    /** Parses one document, or throws {@link InvalidDocumentException} if it is empty or malformed. */
    public Value parse(String text, Limits limits) {
        return read(text, limits, misreading -> {}, () -> {});
    }

    /** For a newly written document: also refuses what YAML reads as something other than it seems to say. */
    public Value parseAsWritten(String text, Limits limits) {
        return parseAsWritten(text, limits, () -> {});
    }

    /** {@code onToken} runs for each token that is read or copied, and may throw to stop a document that grows too large. */
    public Value parseAsWritten(String text, Limits limits, Runnable onToken) {
        List<Fault> misreadings = new ArrayList<>();
        Consumer<YamlMisreadings.Misreading> misread = misreading -> {
            if (misreading.certain()) {
                misreadings.add(misreading.fault());
            }
        };
        Value value = read(text, limits, misread, onToken);
        if (!misreadings.isEmpty()) {
            throw new InvalidDocumentException(misreadings);
        }
        return value;
    }

    /** Reads it as YAML does, and warns of what {@link #parseAsWritten} would refuse and of what is only doubtful. */
    public Value parse(String text, Limits limits, Consumer<Fault> warn) {
        return read(text, limits, misreading -> warn.accept(misreading.fault()), () -> {});
    }

    private Value read(String text, Limits limits, Consumer<YamlMisreadings.Misreading> misread, Runnable onToken) {
        String body = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        Value value =
                this == JSON ? JsonReader.read(body, limits, onToken) : YamlReader.read(body, limits, misread, onToken);
        if (value == null || value instanceof Value.Blank) {
            throw new InvalidDocumentException(Place.root(1), "the document is empty; write {} for all defaults");
        }
        return value;
    }
}
