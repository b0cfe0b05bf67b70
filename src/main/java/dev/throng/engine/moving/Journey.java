package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;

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

    private final Route route;
    private final Fallback fallback;

    public Journey(Route route, Fallback fallback) {
        this.route = route;
        this.fallback = fallback;
    }

    /**
     * Steers toward a goal for this tick.
     *
     * @param other the agent at the goal, or {@link Refs#NONE} for a point
     * @param reach how near counts as there
     */
    public Leg head(Agent agent, double x, double y, double z, long other, double reach, double speed, double easing) {
        Steering steering = Steering.of(agent);
        int vantage = fallback == Fallback.NONE ? 0 : knownVantage(agent, x, y, z, reach);
        Route.Progress progress = follow(agent, vantage, x, y, z, reach, speed, easing);
        if (progress == Route.Progress.NO_WAY && vantage == 0 && fallback != Fallback.NONE) {
            vantage = Vantage.find(agent, x, y, z, reach);
            agent.setByte(Slots.VANTAGE, vantage);
            progress = follow(agent, vantage, x, y, z, reach, speed, easing);
        }
        if (vantage != 0) {
            agent.sleep().forgo();
        }
        if (progress == Route.Progress.NO_WAY) {
            return Leg.NO_WAY;
        }
        Leg stopped = vantage == 0 ? Leg.AS_NEAR_AS_POSSIBLE : Leg.NO_WAY;
        if (progress == Route.Progress.AS_NEAR_AS_POSSIBLE) {
            steering.halt();
            steering.markStopped(Stance.WAITING, Wish.keyOf(x, y, z, other));
            return stopped;
        }
        steering.setGoal(route, x, y, z, other, reach);
        long ahead = steering.stopIfBoxedIn(other == Refs.NONE ? Stance.SETTLED : Stance.WAITING);
        if (ahead != 0 && (other == Refs.NONE || vantage == Vantage.NONE)) {
            return other == Refs.NONE && Stance.mode(ahead) == Stance.SETTLED ? Leg.JOINED : stopped;
        }
        int detours = agent.getByte(Slots.DETOURS);
        if (detours < MOST_DETOURS && steering.hasBeenBlockedFor(SECONDS_BEFORE_DETOUR * (detours + 1))) {
            agent.setByte(Slots.DETOURS, detours + 1);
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
            Agent agent, int vantage, double x, double y, double z, double reach, double speed, double easing) {
        if (vantage <= 0) {
            return route.follow(agent, x, y, z, vantage == Vantage.NONE && fallback == Fallback.NEAREST, speed, easing);
        }
        return route.follow(agent, Vantage.x(vantage, x, reach), Vantage.y(vantage, y, reach), z, false, speed, easing);
    }

    /** Whether {@link #head} has found that it has no way to the goal itself, and has turned to its fallback. */
    public static boolean hasNoWay(Agent agent) {
        return agent.getByte(Slots.VANTAGE) != 0;
    }

    /** Call after stopping an agent at its goal, so that those who follow it there stop round it. */
    public static void arrive(Agent agent, double x, double y, double z, long other) {
        if (other == Refs.NONE) {
            Steering.of(agent).markStopped(Stance.SETTLED, Wish.keyOf(x, y, z, other));
        }
    }
}
