package dev.throng.engine.combat;

import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import dev.throng.engine.team.Relation;
import dev.throng.engine.team.RelationRules;
import dev.throng.engine.team.Relations;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Changes and saves how teams stand to each other. The {@link Relations} table holds it, where every search reads it. */
public final class TeamRelations implements WorldSystem {
    public static final SystemType TYPE = SystemType.of(
                    (environment, events) -> new TeamRelations(environment.relations()))
            .savedAs(SectionType.optional("relations", 1))
            .withOps(SetRelationCommand.OP);

    private final Relations relations;

    private TeamRelations(Relations relations) {
        this.relations = relations;
    }

    @Override
    public SavedSection.@Nullable Body save(CopyBuffers buffers) {
        RelationRules rules = relations.rules();
        return rules.isEmpty()
                ? null
                : out -> {
                    out.putList(rules.defaults().entrySet(), team -> {
                        out.putWord(team.getKey());
                        out.putWord(team.getValue().name());
                    });
                    out.putList(rules.pairs(), pair -> {
                        out.putWord(pair.team());
                        out.putWord(pair.other());
                        out.putWord(pair.relation().name());
                    });
                };
    }

    @Override
    public void restore(Decoder in, int version) throws IOException {
        Map<String, Relation> defaults = new TreeMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            defaults.put(in.getWord(), Relation.valueOf(in.getWord()));
        }
        RelationRules rules = new RelationRules(
                defaults,
                in.getList(
                        () -> new RelationRules.TeamPair(in.getWord(), in.getWord(), Relation.valueOf(in.getWord()))));
        Decoder.require(rules.teamCount() <= RelationRules.MOST_TEAMS, "its relations name too many teams");
        relations.add(rules);
    }
}
