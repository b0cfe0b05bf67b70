package dev.throng.cli;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.archetype.KeyOverride;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** An {@code ARCHETYPE.KEY=VALUE} of the command line. The value is YAML. */
record Assignment(String key, String value) {
    private static final int MOST_VALUES = 100;
    private static final Pattern FORM = Pattern.compile("\\s*([^.=]+(?:\\.[^.=]+)+?)\\s*=\\s*(\\S.*)", Pattern.DOTALL);
    private static final Pattern COMMA_OUTSIDE_BRACKETS = Pattern.compile(",(?![^{\\[(]*[}\\])])");

    static Assignment parse(String text, CommandLine command) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new ParameterException(
                    command,
                    "expected ARCHETYPE.KEY=VALUE, such as grunt.health=120, but found " + Spelling.quote(text));
        }
        return new Assignment(parts.group(1).strip(), parts.group(2).strip());
    }

    /** One for each value of {@code ARCHETYPE.KEY=A,B,C}. */
    static List<Assignment> parseSweep(String text, CommandLine command) {
        Assignment all = parse(text, command);
        List<String> values = Stream.of(COMMA_OUTSIDE_BRACKETS.split(all.value(), -1))
                .map(String::strip)
                .toList();
        if (values.contains("") || values.size() > MOST_VALUES) {
            throw new ParameterException(
                    command, "--sweep takes 1 to " + MOST_VALUES + " values, with one comma between any two");
        }
        return values.stream().map(value -> new Assignment(all.key(), value)).toList();
    }

    static ArchetypeLibrary applyAll(List<Assignment> assignments, ArchetypeLibrary library, CommandLine command) {
        List<KeyOverride> overrides = assignments.stream()
                .map(assignment -> assignment.override(library, command))
                .toList();
        try {
            return library.overriding(overrides, Limits.DEFAULT);
        } catch (InvalidArchetypesException e) {
            StringBuilder message = new StringBuilder("with ")
                    .append(assignments.stream().map(Assignment::toString).collect(Collectors.joining(" and ")))
                    .append(':');
            e.byArchetype()
                    .forEach((name, faults) -> faults.forEach(
                            fault -> message.append("\n  %s.%s: %s".formatted(name, fault.path(), fault.message()))));
            throw new ParameterException(command, message.toString());
        }
    }

    private KeyOverride override(ArchetypeLibrary library, CommandLine command) {
        List<String> steps = List.of(key.split("\\.", -1));
        try {
            if (library.find(steps.get(0)) == null) {
                throw new IllegalArgumentException("among those that this world uses, "
                        + Spelling.unknown("archetype", steps.get(0), library.names()));
            }
            Value.Items alone = (Value.Items) Format.YAML.parseAsWritten("- " + value, Limits.DEFAULT);
            return new KeyOverride(
                    steps.get(0), steps.subList(1, steps.size()), alone.items().get(0));
        } catch (IllegalArgumentException | InvalidDocumentException e) {
            throw new ParameterException(command, this + ": " + e.getMessage());
        }
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
