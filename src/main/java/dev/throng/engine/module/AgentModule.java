package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;

/**
 * Behaviour that runs on every tick, outside the tree. Like a node, it is shared and keeps its state in the row. It
 * takes further parts in an agent's life by implementing the interfaces within, and costs nothing for the others.
 *
 * <p>One that runs {@link ModuleType.Step#AFTER_MOVING} runs a second time if the step unexpectedly starts or stops its body.
 *
 * <p>It must tell the agent's {@link Sleep} whenever its next tick might not do just what this one did. One that senses
 * runs in spite of sleep, and wakes the agent if it finds a change.
 */
public interface AgentModule {
    void tick(Agent agent);

    /** Runs when the agent spawns or is revived, and when a reload adds the module. */
    default void start(Agent agent) {}

    /** For the step {@link ModuleType.Step#SENSE}: seconds from one tick to the next. The shortest serves all of them. */
    default double interval() {
        return 0;
    }

    /** A module that keeps what others read of it up to date. */
    interface Upkeep {
        /** Runs on every tick, before any of the agent's modules acts. It must not throw. */
        void keepUp(Agent agent);
    }

    /** A module that hears of all damage to its agent: from nodes, ops, projectiles and effects. */
    interface DamageListener {
        /**
         * Runs as damage lands, on the world's thread and before a death. It may write only the agent's own row, and
         * must neither throw nor leave intents.
         *
         * @param attacker {@link Refs#NONE} if nobody dealt it, or the dealer has gone
         * @param amount after the effects' scales; also if the agent is invulnerable
         */
        void damaged(Agent agent, long attacker, double amount);
    }

    /** A module whose last results would mislead while its agent is dormant, or when it wakes. */
    interface DormancyListener {
        /** Runs on the world's thread. It may write only the agent's own row, and must neither throw nor leave intents. */
        void fellDormant(Agent agent);
    }

    /** A module that gives a field of the agent's view. */
    interface Shown {
        /** Must leave the agent as it is. */
        void show(Agent agent, Appearance out);
    }
}
