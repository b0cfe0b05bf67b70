package dev.throng.engine.team;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;

/** How two teams stand to each other, from the least friendly to the most. Snapshots and journals store the names. */
public enum Relation {
    HOSTILE,
    NEUTRAL,
    ALLY;

    public static final Type<Relation> TYPE = Types.choice(Relation.class);

    public String word() {
        return Spelling.keyword(name());
    }

    Relation orFriendlier(Relation other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
