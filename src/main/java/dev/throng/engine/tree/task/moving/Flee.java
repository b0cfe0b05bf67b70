package dev.throng.engine.tree.task.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.moving.Steering;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Easing;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Mover;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.task.Target;

public final class Flee extends Mover implements Node.OnExit {
    private static final Property<Formula> TARGET = Common.target("What to run from.");
    private static final Property<Formula> SPEED = Common.speed("4");
    private static final Property<Formula> SAFE_RADIUS = Common.distance("safe_radius", "8", "How far is far enough.");

    public static final NodeType TYPE = NodeType.of(
                    "flee",
                    Group.MOVING,
                    Flee::new,
                    "Runs straight away from a target, veering along walls, and succeeds at `safe_radius`. Cornered, it makes a dash past the target. Fails if there is no target, or it is held up.")
            .withMain(TARGET)
            .with(SPEED, SAFE_RADIUS, GiveUp.AFTER, Common.VEL_LERP);

    /** It counts as cornered after it has been held up for this long. */
    private static final double CORNERED_SECONDS = 0.5;

    /** How many directions it considers for a dash. */
    private static final int DIRECTIONS = 32;

    /** A dash does not head nearer to the target than this cosine. */
    private static final double MOST_TOWARD = 0.87;

    private final Target target;
    private final Amount speed;
    private final Amount safeRadius;
    private final Easing easing;
    private final GiveUp giveUp;

    /** The direction of its dash out of a corner, from 1; 0 if it makes none. */
    private final int dash;

    private Flee(Blueprint blueprint) {
        super(blueprint);
        target = new Target(blueprint.expression(TARGET));
        speed = blueprint.amount(SPEED);
        safeRadius = blueprint.amount(SAFE_RADIUS);
        easing = new Easing(blueprint.amount(Common.VEL_LERP));
        giveUp = new GiveUp(blueprint);
        dash = blueprint.reserve("dash", Slot.Content.BYTE);
    }

    @Override
    protected Status steer(Agent agent) {
        Point threat = target.locate(agent);
        if (threat == null) {
            return Status.FAILURE;
        }
        double x = threat.x;
        double y = threat.y;
        double z = threat.z;
        double safe = safeRadius.of(agent);
        if (agent.distanceTo(x, y, z) >= safe) {
            return Status.SUCCESS;
        }
        if (giveUp.isDue(agent)) {
            return Status.FAILURE;
        }
        int direction = agent.getByte(dash);
        if (direction != 0 && toward(agent, direction, x, y) > MOST_TOWARD * agent.distanceAcross(x, y)) {
            direction = 0;
        }
        if (agent.body().isBumped() && Steering.of(agent).isHeldUpFor(CORNERED_SECONDS)) {
            direction = wayOut(agent, x, y, safe);
        }
        agent.setByte(dash, direction);
        if (direction == 0) {
            Steering.of(agent).runFrom(x, y, speed.of(agent), easing.of(agent));
        } else {
            Steering.of(agent).runFrom(x, y, angle(direction), speed.of(agent), easing.of(agent));
        }
        return Status.RUNNING;
    }

    @Override
    public void exit(Agent agent, boolean aborted) {
        agent.setByte(dash, 0);
    }

    /** Of the straight runs to safety, the one that passes the threat widest; 0 if there is none. */
    private static int wayOut(Agent agent, double x, double y, double safe) {
        double distance = agent.distanceAcross(x, y);
        double least = MOST_TOWARD * distance;
        int best = 0;
        for (int direction = 1; direction <= DIRECTIONS; direction++) {
            double toward = toward(agent, direction, x, y);
            double run = toward + Math.sqrt(toward * toward + safe * safe - distance * distance);
            if (toward < least && Steering.of(agent).isOpen(angle(direction), run)) {
                least = toward;
                best = direction;
            }
        }
        return best;
    }

    /** How far along a direction the threat lies. */
    private static double toward(Agent agent, int direction, double x, double y) {
        return (x - agent.x()) * Angles.cos(angle(direction)) + (y - agent.y()) * Angles.sin(angle(direction));
    }

    private static double angle(int direction) {
        return direction * Angles.TURN / DIRECTIONS;
    }
}
