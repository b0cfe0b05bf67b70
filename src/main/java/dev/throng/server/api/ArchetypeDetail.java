package dev.throng.server.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.tree.NodeView;
import dev.throng.engine.value.Datum;
import dev.throng.server.archetypes.FileFault;
import dev.throng.server.archetypes.Tagged;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * All there is to know of an archetype.
 *
 * @param definition the source as JSON, whichever way it was written
 * @param usedBy the archetypes that extend, run or spawn this one
 * @param file its file in the config folder, if it has one
 * @param fileFault why the last save of its file was refused, if it was
 */
record ArchetypeDetail(
        @JsonUnwrapped ArchetypeSummary summary,
        String format,
        String source,
        JsonNode definition,
        @Nullable NodeView outline,
        List<String> usedBy,
        @Nullable String file,
        @Nullable FileFault fileFault) {

    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    static ArchetypeDetail of(
            Tagged tagged, List<String> usedBy, @Nullable String file, @Nullable FileFault fileFault) {
        Archetype archetype = tagged.archetype();
        ArchetypeSource source = archetype.source();
        return new ArchetypeDetail(
                ArchetypeSummary.of(tagged),
                Revision.formatOf(source),
                source.text(),
                toJson(source.format().parse(source.text(), Limits.LENIENT)),
                archetype.outline(),
                usedBy,
                file,
                fileFault);
    }

    private static JsonNode toJson(Value value) {
        if (value instanceof Value.Entries map) {
            ObjectNode json = JSON.objectNode();
            map.entries().forEach((key, entry) -> json.set(key, toJson(entry)));
            return json;
        } else if (value instanceof Value.Items list) {
            return JSON.arrayNode()
                    .addAll(list.items().stream().map(ArchetypeDetail::toJson).toList());
        } else if (value instanceof Value.Scalar scalar) {
            Datum typed = Datum.TYPE.read(scalar, new Faults(Limits.LENIENT));
            return typed == null ? JSON.stringNode(scalar.text()) : typed.toJson();
        }
        return JSON.nullNode();
    }
}
