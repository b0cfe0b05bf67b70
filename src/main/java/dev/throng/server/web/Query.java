package dev.throng.server.web;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import jakarta.servlet.http.HttpServletRequest;
import java.util.LinkedHashMap;
import java.util.Map;

/** A request's query, checked like a document. A handler gets one by taking it as an argument. */
public final class Query {
    private static final Place ROOT = Place.root(0);

    private final Map<String, String[]> parameters;
    private final Limits limits;

    public Query(HttpServletRequest request, Limits limits) {
        this.parameters = request.getParameterMap();
        this.limits = limits;
    }

    /** Reads every parameter, or throws {@link InvalidDocumentException}. An empty one counts as left out. */
    public Fields read(Shape shape) {
        Faults faults = new Faults(limits);
        Map<String, Value> entries = new LinkedHashMap<>();
        parameters.forEach((name, values) -> {
            Place place = ROOT.key(name, 0);
            if (values.length > 1) {
                faults.error(place, "the parameter is given " + values.length + " times");
            }
            // Were a bare ?dry_run left out, it would save.
            String text = values[0].isEmpty() && isFlag(shape, name) ? "true" : values[0];
            entries.put(name, text.isEmpty() ? new Value.Blank(place) : new Value.Scalar(place, text, false));
        });
        Fields fields = shape.read(new Value.Entries(ROOT, entries), faults);
        faults.throwIfAny();
        return fields;
    }

    private static boolean isFlag(Shape shape, String name) {
        return shape.properties().stream()
                .anyMatch(property -> property.name().equals(Spelling.keyword(name))
                        && property.type().equals(Types.BOOL));
    }
}
