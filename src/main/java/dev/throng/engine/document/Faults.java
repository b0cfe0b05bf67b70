package dev.throng.engine.document;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects all that is wrong with one document, so that its author can mend everything at once. */
public final class Faults {
    private static final int MOST_REPORTED = 200;

    private final Limits limits;
    private final Set<Fault> errors = new LinkedHashSet<>();
    private final Set<Fault> warnings = new LinkedHashSet<>();

    public Faults(Limits limits) {
        this.limits = limits;
    }

    public Limits limits() {
        return limits;
    }

    /** Records an error. So many that nobody would read them end the reading at once. */
    public void error(Place place, String message) {
        errors.add(new Fault(place, message));
        if (errors.size() >= MOST_REPORTED) {
            throwIfAny();
        }
    }

    public void warn(Place place, String message) {
        warn(new Fault(place, message));
    }

    public void warn(Fault warning) {
        if (warnings.size() < MOST_REPORTED) {
            warnings.add(warning);
        }
    }

    /** Records that {@code found} is not what was wanted, and returns null for the reader to pass on. */
    @SuppressWarnings("TypeParameterUnusedInFormals") // Null is of every type.
    public <T> @Nullable T expected(String wanted, Value found) {
        error(found.place(), "expected " + wanted + " but found " + found.describe());
        return null;
    }

    public List<Fault> errors() {
        return byLine(errors);
    }

    public List<Fault> warnings() {
        return byLine(warnings);
    }

    public void throwIfAny() {
        if (!errors.isEmpty()) {
            throw new InvalidDocumentException(errors());
        }
    }

    private static List<Fault> byLine(Set<Fault> faults) {
        return faults.stream().sorted(Comparator.comparingInt(Fault::line)).toList();
    }
}
