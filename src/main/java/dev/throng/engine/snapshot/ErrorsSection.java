package dev.throng.engine.snapshot;

import dev.throng.engine.event.ErrorReports;
import java.io.IOException;

/** Which agents' errors have been reported in the present second. */
public final class ErrorsSection {
    public static final SectionType TYPE = SectionType.original("errors");

    private ErrorsSection() {}

    public static SavedSection save(ErrorReports errors) {
        long second = errors.second();
        long[] agents = errors.reported();
        return new SavedSection(TYPE, out -> {
            out.putLong(second);
            out.putLongs(agents);
        });
    }

    public static void read(Decoder in, ErrorReports errors) throws IOException {
        errors.restore(in.getLong(), in.getLongs());
    }
}
