package dev.throng.engine.combat;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.team.Relation;
import dev.throng.engine.team.RelationRules;
import dev.throng.engine.team.Teams;
import java.util.Locale;

public record SetRelationCommand(String team, String other, Relation relation) implements Command {
    private static final Property<String> TEAM = Property.required("team", Teams.NAME, "One of the two teams.");
    private static final Property<String> OTHER = Property.required("other", Teams.NAME, "The other.");
    private static final Property<Relation> RELATION =
            Property.required("relation", Relation.TYPE, "How they stand to each other, both ways.");

    static final Op OP = Op.of(
            "set_relation",
            SetRelationCommand.class,
            Shape.of(TEAM, OTHER, RELATION),
            fields -> new SetRelationCommand(fields.get(TEAM), fields.get(OTHER), fields.get(RELATION)));

    @Override
    public long cost(Costs costs) {
        return costs.team(team) + costs.team(other) + costs.entries(2);
    }

    @Override
    public Outcome applyTo(Environment world) {
        if (team.equals(other)) {
            return relation == Relation.ALLY ? Outcome.DONE : Outcome.invalid("other", RelationRules.ownAlly(team));
        }
        if (!world.relations().hasRoomFor(team, other)) {
            return Outcome.conflict(
                    "team",
                    String.format(Locale.ROOT, "a world's relations can name %,d teams", RelationRules.MOST_TEAMS));
        }
        world.relations().set(team, other, relation);
        return Outcome.DONE;
    }
}
