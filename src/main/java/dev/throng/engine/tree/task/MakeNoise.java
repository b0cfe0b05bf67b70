package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

public final class MakeNoise extends Node {
    private static final Property<Formula> RADIUS = Property.required(
                    "radius", Formula.NOT_NEGATIVE, "How far it carries, inclusive. Walls do not stop it.")
            .in("world units");

    public static final NodeType TYPE = NodeType.of(
                    "make_noise",
                    Group.ACTING,
                    MakeNoise::new,
                    "Sets `ai_heard` and `ai_heard_pos` on the hostiles nearby that have `perception`, at the end of the tick, and succeeds. A crowd's noises count as its `notify` calls do.")
            .withMain(RADIUS);

    private final Amount radius;

    private MakeNoise(Blueprint blueprint) {
        super(blueprint);
        radius = blueprint.amount(RADIUS);
    }

    @Override
    protected Status tick(Agent agent) {
        agent.intents().makeNoise(radius.of(agent));
        return Status.SUCCESS;
    }
}
