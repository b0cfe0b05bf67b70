package dev.throng.engine.expression;

import dev.throng.engine.agent.Refs;
import dev.throng.engine.team.Relation;
import dev.throng.engine.value.Datum;
import java.util.List;

/** The functions that ask about relations, status effects and motion. */
final class CombatFunctions {
    private static final List<Relation> RELATIONS = List.of(Relation.values());

    private CombatFunctions() {}

    static Expression relation(Expression one, Expression other) {
        return new Words(RELATIONS.stream().map(Relation::word).toList(), agent -> {
            long first = one.agent(agent);
            long second = other.agent(agent);
            return first == Refs.NONE || second == Refs.NONE
                    ? -1
                    : RELATIONS.indexOf(agent.environment().relation(first, second));
        });
    }

    static Expression velocity(Expression who) {
        return Computed.vector((agent, out) -> {
            long other = who.agent(agent);
            if (other != Refs.NONE) {
                agent.population().motions().velocity(other, out);
            }
            return other != Refs.NONE;
        });
    }

    static Expression hasEffect(Expression who, Expression name) {
        return Computed.bool(agent -> {
            long other = who.agent(agent);
            return agent.population().isAlive(other)
                    && name.value(agent) instanceof Datum.Text text
                    && agent.environment().modifiers().has(other, text.value());
        });
    }
}
