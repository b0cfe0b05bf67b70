package dev.throng.engine.team;

import dev.throng.engine.document.Spelling;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a world says about its teams. Two teams that it says nothing about are hostile.
 *
 * @param defaults how a team stands to those that no pair names
 */
public record RelationRules(Map<String, Relation> defaults, List<TeamPair> pairs) {
    public static final RelationRules NONE = new RelationRules(Map.of(), List.of());

    /** The rules may name this many teams. */
    public static final int MOST_TEAMS = 1024;

    /** It holds both ways. */
    public record TeamPair(String team, String other, Relation relation) {}

    /** Why a team cannot be paired with itself. */
    public static String ownAlly(String team) {
        return Spelling.quote(team) + " is always its own ally";
    }

    public boolean isEmpty() {
        return defaults.isEmpty() && pairs.isEmpty();
    }

    public long teamCount() {
        return Stream.concat(
                        defaults.keySet().stream(),
                        pairs.stream().flatMap(pair -> Stream.of(pair.team(), pair.other())))
                .distinct()
                .count();
    }
}
