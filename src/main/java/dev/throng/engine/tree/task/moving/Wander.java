package dev.throng.engine.tree.task.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.moving.Steering;
import dev.throng.engine.space.Angles;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Easing;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Mover;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.Timer;
import dev.throng.engine.tree.task.RandomRange;

public final class Wander extends Mover {
    private static final Property<Formula> SPEED = Common.speed("2");
    private static final Property<Formula> MIN_INTERVAL =
            Common.seconds("min_interval", "1", "The shortest time between new directions.");
    private static final Property<Formula> MAX_INTERVAL = Common.seconds("max_interval", "3", "The longest.");
    private static final Property<Formula> DIR_LERP = Property.of(
            "dir_lerp", Formula.FRACTION, "0.05", "How much of the turn to a new direction it makes in 1/60 s.");

    public static final NodeType TYPE = NodeType.of(
                    "wander",
                    Group.MOVING,
                    Wander::new,
                    "Walks in a random direction, and turns to a new one after each interval, or on meeting a wall. It always runs.")
            .with(SPEED, MIN_INTERVAL, MAX_INTERVAL, DIR_LERP);

    /** At a wall it first completes the turn that it is making, to within this angle. */
    private static final double TURN_DONE = 0.5;

    private final Amount speed;
    private final RandomRange interval;
    private final Easing turning;
    private final Timer timer;
    private final int heading;
    private final int wanted;

    private Wander(Blueprint blueprint) {
        super(blueprint);
        speed = blueprint.amount(SPEED);
        interval = new RandomRange(blueprint, MIN_INTERVAL, MAX_INTERVAL);
        turning = new Easing(blueprint.amount(DIR_LERP));
        timer = new Timer(blueprint, "deadline");
        heading = blueprint.reserve("heading", Slot.Content.DOUBLE);
        wanted = blueprint.reserve("wanted", Slot.Content.DOUBLE);
    }

    @Override
    protected Status steer(Agent agent) {
        if (!timer.wasStarted(agent)) {
            timer.start(agent, interval.draw(agent));
            agent.setDouble(wanted, agent.random(-Math.PI, Math.PI));
            agent.setDouble(heading, agent.getDouble(wanted));
        } else if (timer.isOver(agent) || isStuck(agent)) {
            timer.start(agent, interval.draw(agent));
            agent.setDouble(wanted, agent.random(-Math.PI, Math.PI));
        }
        double angle = Angles.ease(agent.getDouble(heading), agent.getDouble(wanted), turning.of(agent));
        agent.setDouble(heading, angle);
        Steering.of(agent).drive(Angles.cos(angle), Angles.sin(angle), speed.of(agent), 1);
        return Status.RUNNING;
    }

    @Override
    public boolean canSucceed() {
        return false;
    }

    private boolean isStuck(Agent agent) {
        return agent.body().isBumped()
                && Math.abs(Angles.wrap(agent.getDouble(wanted) - agent.getDouble(heading))) < TURN_DONE;
    }
}
