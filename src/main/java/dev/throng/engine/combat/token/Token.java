package dev.throng.engine.combat.token;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Constant;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.value.Datum;

public final class Token extends Decorator implements Node.OnExit, Node.OnTreeAbort, Node.LetsSleep {
    private static final Property<String> POOL = Property.required(
            "pool", Types.NAME, "Names the tokens. All archetypes and teams of a world share a pool.");
    private static final Property<Formula> TARGET = Property.of(
            "target",
            Formula.AGENT,
            "ai_target",
            "Each target has its own tokens, and so has null. If it changes, the child is aborted.");
    private static final Property<Formula> LIMIT = Property.of(
            "limit",
            Formula.whole(0, Integer.MAX_VALUE),
            "1",
            "It is granted one while fewer agents than this have one.");

    public static final NodeType TYPE = NodeType.of(
                    "token",
                    Group.DECORATOR,
                    Token::new,
                    "Gives its child's result while it has a token, and gives the token back when the child ends. With none it asks for one, and fails. Tokens are granted at the end of the tick, longest waiter first, then lowest id. A request or a grant lapses unless the tree's next run comes here again. The dead get none.")
            .withMain(POOL)
            .with(TARGET, LIMIT);

    private final Expression target;
    private final Amount limit;
    private final TokenClaim claim;

    private Token(Blueprint blueprint) {
        super(blueprint);
        target = blueprint.fields().isNull(TARGET)
                ? new Constant(ValueType.AGENT, Datum.NULL)
                : blueprint.expression(TARGET);
        limit = blueprint.amount(LIMIT);
        claim = new TokenClaim(blueprint, blueprint.get(POOL));
    }

    @Override
    protected Status tick(Agent agent) {
        long wanted = Refs.id(target.agent(agent));
        if (!agent.isDead() && claim.take(agent, wanted)) {
            return child.run(agent);
        }
        child.abort(agent);
        if (!agent.isDead()) {
            claim.ask(agent, wanted, (int) limit.of(agent));
        }
        return Status.FAILURE;
    }

    @Override
    public void exit(Agent agent, boolean aborted) {
        if (claim.state(agent) == TokenClaim.State.HELD) {
            claim.clear(agent);
        }
    }

    @Override
    public void treeAborted(Agent agent) {
        claim.clear(agent);
    }
}
