package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.NamedValues;
import dev.throng.engine.space.Point;
import dev.throng.engine.team.Teams;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.CompileContext.SpawnUse;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.value.Datum;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class Spawn extends Node {
    private static final Property<String> ARCHETYPE = Property.required("archetype", Types.NAME, "What to spawn.");
    private static final Property<Formula> COUNT = Property.of("count", Formula.whole(0, 100_000), "1", "How many.");
    private static final Property<Formula> POSITION = Property.of("position", Formula.PLACE, "self", "Where.");
    private static final Property<Formula> SPREAD = Property.of(
                    "spread",
                    Formula.number(0, Environment.EDGE),
                    "0",
                    "They are scattered over a disc of this radius, on that side of any wall.")
            .in("world units");
    private static final Property<String> TEAM = Property.optional("team", Teams.NAME, "Theirs; its own if left out.");
    private static final Property<Map<String, Formula>> BLACKBOARD =
            Common.values("blackboard", "Variables to set on them.");

    public static final NodeType TYPE = NodeType.of(
                    "spawn",
                    Group.ACTING,
                    Spawn::new,
                    "Spawns agents at the end of the tick, and succeeds. Fails if they would take the world past `max_agents`.")
            .withMain(ARCHETYPE)
            .with(COUNT, POSITION, SPREAD, TEAM, BLACKBOARD);

    private final String archetype;
    private final Amount count;
    private final Target position;
    private final Amount spread;
    private final @Nullable String team;
    private final NamedValues blackboard;

    private Spawn(Blueprint blueprint) {
        super(blueprint);
        archetype = blueprint.get(ARCHETYPE);
        count = blueprint.amount(COUNT);
        position = new Target(blueprint.expression(POSITION));
        spread = blueprint.amount(SPREAD);
        team = blueprint.fields().find(TEAM);
        blackboard = blueprint.namedValues(BLACKBOARD);
        SpawnUse use = new SpawnUse(
                archetype, blackboard.expressions(), blueprint.fields().placeOf(ARCHETYPE));
        blueprint.context().collected(SpawnUse.class).add(use);
    }

    @Override
    protected Status tick(Agent agent) {
        int wanted = (int) count.of(agent);
        if (agent.population().roster().size() + wanted > agent.environment().maxAgents()) {
            return Status.FAILURE;
        }
        Datum.Entries variables = blackboard.of(agent);
        double radius = spread.of(agent);
        Point at = position.locate(agent);
        if (at != null) {
            agent.intents().spawn(archetype, wanted, at.x, at.y, at.z, radius, team, variables);
        }
        return Status.of(at != null);
    }
}
