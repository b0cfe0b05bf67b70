package dev.throng.engine.document;

import java.util.List;
import java.util.stream.Collectors;

/** A document was refused. */
public class InvalidDocumentException extends RuntimeException {
    private final List<Fault> faults;

    public InvalidDocumentException(List<Fault> faults) {
        super(faults.stream().map(Fault::toString).collect(Collectors.joining("\n")));
        this.faults = List.copyOf(faults);
    }

    public InvalidDocumentException(Place place, String message) {
        this(List.of(new Fault(place, message)));
    }

    public List<Fault> faults() {
        return faults;
    }
}
