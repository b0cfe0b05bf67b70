package dev.throng.bench.match;

import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import java.util.Collection;
import java.util.List;

/**
 * One world and its players, which are puppets.
 *
 * @param document the world's, in YAML, with its enemies and on the manual clock
 */
record Game(String name, String document, List<Lap> players) {
    static final String PLAYER = "hero";

    static WorldSpec read(String document, Collection<String> archetypes) {
        return WorldReader.read(Format.YAML.parseAsWritten(document, Limits.DEFAULT), null, archetypes, Limits.DEFAULT);
    }
}
