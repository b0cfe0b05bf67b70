package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Body;
import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.crowd.Order;
import dev.throng.engine.crowd.Stance;

/** The way to a goal, round walls and through the crowd. Movers share it, as they do the {@link Route}. */
public final class Journey {
    /** How things stand after {@link #head}. */
    public enum Leg {
        /** It walks, or waits its turn at an agent. */
        UNDER_WAY,
        /** It stands against allies that have stopped at its goal, which counts as being there. */
        JOINED,
        /** The goal is no place that it can stand in, and it is as near as it can get. */
        AS_NEAR_AS_POSSIBLE,
        NO_WAY
    }

    /** It asks for a way round bodies that will not move after it has waited this long. */
    private static final double SECONDS_BEFORE_DETOUR = 1;

    /** Two blocked doors would otherwise send it to and fro for ever. */
    private static final int MOST_DETOURS = 3;

    /** What it does about a goal that it has no way to. */
    public enum Fallback {
        NONE,
        /** It goes to a place within reach of the goal, if it has a way to one. */
        WITHIN_REACH,
        /** Failing that, it goes as near as it can. */
        NEAREST
    }

    /** How it slows down near its goal. */
    public enum Braking {
        /** The mover passes whatever speed it wants, and runs on every tick within the braking distance. */
        BY_MOVER,

        /** The body slows down evenly over the braking distance. */
        BY_BODY
    }

    private final Route route;
    private final Fallback fallback;
    private final Braking brakes;

    public Journey(Route route, Fallback fallback, Braking brakes) {
        this.brakes = brakes;
        this.route = route;
        this.fallback = fallback;
    }

    /**
     * Sends the agent's body toward a goal.
     *
     * @param other the agent at the goal, or {@link Refs#NONE} for a point
     * @param reach how near counts as there
     * @param braking how far beyond the reach it starts to slow down
     */
    public Leg head(
            Agent agent,
            double x,
            double y,
            double z,
            long other,
            double reach,
            double braking,
            double speed,
            double easing) {
        Steering steering = Steering.of(agent);
        boolean isSame = Order.hasGoal(agent.body(), agent.population(), x, y, z, other);
        int vantage = fallback == Fallback.NONE ? 0 : knownVantage(agent, x, y, z, reach);
        Route.Progress progress = follow(agent, vantage, x, y, z, isSame, reach, speed, easing);
        if (progress == Route.Progress.NO_WAY && vantage == 0 && fallback != Fallback.NONE) {
            vantage = Vantage.find(agent, x, y, z, reach);
            agent.setByte(Slots.VANTAGE, vantage);
            progress = follow(agent, vantage, x, y, z, false, reach, speed, easing);
        }
        if (vantage != 0) {
            agent.sleep().forgo();
        }
        if (progress == Route.Progress.NO_WAY) {
            return Leg.NO_WAY;
        }
        Body body = agent.body();
        Order.setGoal(body, x, y, z, other);
        Leg stopped = vantage == 0 ? Leg.AS_NEAR_AS_POSSIBLE : Leg.NO_WAY;
        if (progress == Route.Progress.AS_NEAR_AS_POSSIBLE) {
            steering.halt();
            Order.markStopped(body, Stance.WAITING);
            return stopped;
        }
        if (route.crossing().isUnderWay(agent)) {
            return Leg.UNDER_WAY;
        }
        Order.setReach(body, reach, braking, brakes == Braking.BY_BODY);
        if (other != Refs.NONE) {
            agent.sleep().follow(other);
            agent.sleep().until(Route.nextReview(agent));
        }
        long ahead = steering.stopIfBoxedIn(other == Refs.NONE ? Stance.SETTLED : Stance.WAITING);
        if (ahead != 0 && (other == Refs.NONE || vantage == Vantage.NONE)) {
            return other == Refs.NONE && Stance.mode(ahead) == Stance.SETTLED ? Leg.JOINED : stopped;
        }
        int detours = body.getByte(BodySlots.DETOURS);
        if (detours < MOST_DETOURS && steering.hasBeenBlockedFor(SECONDS_BEFORE_DETOUR * (detours + 1))) {
            body.setByte(BodySlots.DETOURS, detours + 1);
            route.askForDetour(agent);
        }
        return Leg.UNDER_WAY;
    }

    /** What it found out about this goal before holds until the goal or the level changes. */
    private int knownVantage(Agent agent, double x, double y, double z, double reach) {
        int vantage = agent.getByte(Slots.VANTAGE);
        if (vantage == 0
                || (vantage == Vantage.NONE
                        ? route.leadsTo(agent, x, y, z)
                        : route.leadsTo(agent, Vantage.x(vantage, x, reach), Vantage.y(vantage, y, reach), z))) {
            return vantage;
        }
        agent.setByte(Slots.VANTAGE, 0);
        return 0;
    }

    private Route.Progress follow(
            Agent agent,
            int vantage,
            double x,
            double y,
            double z,
            boolean isSame,
            double reach,
            double speed,
            double easing) {
        if (vantage <= 0) {
            return route.follow(
                    agent,
                    x,
                    y,
                    z,
                    isSame && vantage == 0,
                    vantage == Vantage.NONE && fallback == Fallback.NEAREST,
                    speed,
                    easing);
        }
        return route.follow(
                agent, Vantage.x(vantage, x, reach), Vantage.y(vantage, y, reach), z, false, false, speed, easing);
    }

    /** Whether {@link #head} has found that it has no way to the goal itself, and has turned to its fallback. */
    public static boolean hasNoWay(Agent agent) {
        return agent.getByte(Slots.VANTAGE) != 0;
    }

    /** Call after stopping an agent at its goal, so that those who follow it there stop round it. */
    public static void arrive(Agent agent, double x, double y, double z, long other) {
        agent.sleep().watch(agent.ref());
        agent.sleep().watch(other);
        if (other == Refs.NONE) {
            Order.setGoal(agent.body(), x, y, z, other);
            Order.markStopped(agent.body(), Stance.SETTLED);
        }
    }
}
