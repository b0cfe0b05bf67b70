package dev.throng.engine.runner;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.CompiledArchetype;
import dev.throng.engine.combat.token.TokenClaim;
import dev.throng.engine.crowd.Order;
import dev.throng.engine.expression.Scope;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.module.AgentModule;
import dev.throng.engine.module.Alerts;
import dev.throng.engine.module.Appearance;
import dev.throng.engine.module.ModuleType;
import dev.throng.engine.module.Senses;
import dev.throng.engine.moving.LinkCrossing;
import dev.throng.engine.moving.Route;
import dev.throng.engine.moving.Steering;
import dev.throng.engine.space.Point;
import dev.throng.engine.state.Clock;
import dev.throng.engine.team.Relation;
import dev.throng.engine.tree.Tree;
import dev.throng.engine.value.Datum;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An archetype at work in one world: what each of its agents does when it is born, on each tick, and when it dies. */
public final class ArchetypeRunner {
    /** In {@link Slots#DAMAGE_PENDING}: no new damage has landed, but a stun has kept the tree from seeing some. */
    private static final int UNSEEN = 2;

    public final Archetype archetype;
    public final CompiledArchetype compiled;
    public final AgentType type;
    public final boolean isPuppet;
    public final boolean alwaysAwake;

    /** Whether its dead have nothing left to do, once their modules have shown the death. */
    public final boolean stopsAtDeath;

    private final @Nullable Alerts alerts;

    private final @Nullable Tree tree;
    private final @Nullable Route route;
    private final @Nullable LinkCrossing crossing;
    private final TokenClaim[] tokenClaims;
    private final CompiledArchetype.ModuleUse[] sensing;
    private final AgentModule.Upkeep[] upkeeps;
    private final AgentModule.Shown[] shown;
    private final AgentModule.DamageListener[] damageListeners;
    private final AgentModule.DormancyListener[] dormancyListeners;
    private final CompiledArchetype.ModuleUse[] beforeTree;
    private final CompiledArchetype.ModuleUse[] afterTree;
    private final CompiledArchetype.ModuleUse[] afterMoving;
    private final long ticksPerLook;
    private final long ticksPerThought;

    ArchetypeRunner(Archetype archetype, AgentType type, Clock clock) {
        this.archetype = archetype;
        this.type = type;
        compiled = archetype.compiled();
        isPuppet = archetype.isPuppet();
        alwaysAwake = archetype.alwaysAwake();
        tree = compiled.tree();
        stopsAtDeath = tree == null || !tree.handlesDeath();
        alerts = Alerts.of(compiled.layout());
        route = compiled.route();
        crossing = route == null ? null : route.crossing();
        tokenClaims = compiled.tokenClaims().toArray(TokenClaim[]::new);
        sensing = modulesOf(ModuleType.Step.SENSE);
        upkeeps = modulesWith(AgentModule.Upkeep.class).toArray(AgentModule.Upkeep[]::new);
        shown = modulesWith(AgentModule.Shown.class).toArray(AgentModule.Shown[]::new);
        damageListeners = Stream.concat(modulesWith(AgentModule.DamageListener.class), Stream.ofNullable(alerts))
                .toArray(AgentModule.DamageListener[]::new);
        dormancyListeners =
                modulesWith(AgentModule.DormancyListener.class).toArray(AgentModule.DormancyListener[]::new);
        beforeTree = modulesOf(ModuleType.Step.BEFORE_TREE);
        afterTree = modulesOf(ModuleType.Step.AFTER_TREE);
        afterMoving = modulesOf(ModuleType.Step.AFTER_MOVING);
        ticksPerLook = ticksPerLook(archetype, clock);
        ticksPerThought = clock.ticksIn(archetype.thinkInterval());
    }

    static long ticksPerLook(Archetype archetype, Clock clock) {
        return archetype.compiled().modules().stream()
                .filter(use -> use.type().step() == ModuleType.Step.SENSE)
                .mapToLong(use -> clock.ticksIn(use.module().interval()))
                .min()
                .orElse(1);
    }

    public boolean listens() {
        return alerts != null && alerts.listens();
    }

    /** For one that is within a noise's reach. {@code source} may be {@link Refs#NONE}. */
    public void hear(Agent agent, long source, Datum place) {
        if (alerts != null
                && (source == Refs.NONE || agent.environment().relation(source, agent.ref()) == Relation.HOSTILE)) {
            alerts.hear(agent, place);
            if (alerts.listens()) {
                agent.population().activate(agent.ref());
            }
        }
    }

    /** Whether it is this agent's turn to {@link #look}. */
    public boolean looksNow(long ref, Clock clock) {
        return sensing.length > 0 && clock.isTurnOf(Refs.id(ref), ticksPerLook);
    }

    public void look(Agent agent) {
        // Not through run(), whose call sees every kind of module and so cannot be inlined.
        for (CompiledArchetype.ModuleUse module : sensing) {
            try {
                module.module().tick(agent);
            } catch (RuntimeException e) {
                agent.intents().error(module.type().name(), e);
            }
        }
    }

    /**
     * The turn of an agent that is awake, after everybody has looked. It leaves the body an order.
     *
     * @return whether {@link #actAfterWalking} has to follow
     */
    public boolean act(Agent agent) {
        agent.sleep().begin();
        if (alerts != null && alerts.arePending(agent)) {
            agent.sleep().forgo();
        }
        takeTurn(agent);
        // The last modules go by the gait. Unless that is about to change they can run now, while the row is in the
        // cache.
        boolean waitsForStep = afterMoving.length > 0
                && Order.moves(agent.body()) != agent.body().isMoving();
        if (!waitsForStep) {
            run(afterMoving, agent);
        }
        if (agent.getFlag(Slots.TOOK_DAMAGE)) {
            agent.sleep().forgo();
        }
        agent.sleep().end();
        return waitsForStep;
    }

    /** For an agent whose turn asked for it, or whose body has started or stopped walking. */
    public void actAfterWalking(Agent agent) {
        agent.sleep().begin();
        run(afterMoving, agent);
        agent.sleep().endLaterPart();
    }

    private void takeTurn(Agent agent) {
        receiveDamage(agent);
        if (isPuppet) {
            Steering.of(agent).stay();
            if (alerts != null) {
                alerts.expire(agent);
            }
            return;
        }
        Steering steering = Steering.of(agent);
        steering.beginTurn();
        for (AgentModule.Upkeep module : upkeeps) {
            module.keepUp(agent);
        }
        run(beforeTree, agent);
        if (agent.environment().modifiers().isStunned(agent.ref())) {
            standStunned(agent);
        } else {
            if (tree != null) {
                think(tree, agent);
            } else {
                agent.setFlag(Slots.HOLDS_GROUND, false);
            }
            run(afterTree, agent);
            if (alerts != null && agent.clock().isTurnOf(agent.id(), ticksPerThought)) {
                alerts.expire(agent);
            }
        }
        steering.endTurn();
        if (crossing != null && crossing.isUnderWay(agent)) {
            crossing.step(agent);
        }
    }

    public void damaged(Agent agent, long attacker, double amount) {
        for (AgentModule.DamageListener module : damageListeners) {
            module.damaged(agent, attacker, amount);
        }
    }

    public void fellDormant(Agent agent) {
        compiled.tokenClaims().forEach(claim -> claim.clear(agent));
        for (AgentModule.DormancyListener module : dormancyListeners) {
            module.fellDormant(agent);
        }
    }

    public Appearance appearanceOf(Agent agent) {
        Appearance appearance = new Appearance();
        for (AgentModule.Shown module : shown) {
            module.show(agent, appearance);
        }
        return appearance;
    }

    /** Gives an empty row its first values. */
    public void setFirstValues(Agent agent) {
        for (Scope.Initial initial : compiled.initials()) {
            initial.variable().write(agent, initial.value());
        }
        forgetSenses(agent);
    }

    /** Sets variables, and passes over those that the agent lacks or that do not fit. */
    public void write(Agent agent, Map<String, Datum> values) {
        if (!values.isEmpty()) {
            values.forEach((name, value) -> write(agent, name, value));
        }
    }

    public void write(Agent agent, String name, Datum value) {
        Variable variable = compiled.writable(name);
        Datum accepted = variable == null ? null : variable.type().accept(value);
        if (variable != null && accepted != null) {
            variable.write(agent, accepted);
        }
    }

    /** Sets a newborn going, once its variables are final. */
    public void begin(Agent agent) {
        compiled.modules().forEach(module -> start(module, agent));
        if (tree != null) {
            tree.setUp(agent);
        }
    }

    public void abortTree(Agent agent) {
        if (tree != null) {
            tree.abort(agent);
            agent.setFlag(Slots.HOLDS_GROUND, false);
        }
    }

    public void forgetSenses(Agent agent) {
        if (compiled.hasSenses()) {
            Senses.clear(agent);
        }
        if (alerts != null) {
            alerts.forgetNoise(agent);
        }
    }

    public void revive(Agent agent) {
        abortTree(agent);
        compiled.player().stopAll(agent);
        compiled.modules().forEach(module -> start(module, agent));
    }

    /** Whether it is in the middle of a link. It finds a free place as it lands, so a change need not move it. */
    public boolean isCrossing(Agent agent) {
        return crossing != null && crossing.isUnderWay(agent);
    }

    /** Puts an agent at a place, or as near as its body fits. */
    public void place(Agent agent, Point place) {
        if (!isPuppet) {
            type.terrain().nearestFree(place);
        }
        agent.population().setPosition(agent.ref(), place.x, place.y, place.z);
        Steering.of(agent).forget();
        if (route != null) {
            route.forget(agent);
            route.crossing().cancel(agent);
        }
    }

    public static void start(CompiledArchetype.ModuleUse module, Agent agent) {
        try {
            module.module().start(agent);
        } catch (RuntimeException e) {
            agent.intents().error(module.type().name(), e);
        }
    }

    private void receiveDamage(Agent agent) {
        int pending = agent.getByte(Slots.DAMAGE_PENDING);
        boolean treeHasYetToSee =
                agent.getFlag(Slots.TOOK_DAMAGE) && !agent.clock().isTurnOf(agent.id() + 1, ticksPerThought);
        agent.setFlag(Slots.DAMAGE_PENDING, false);
        agent.setFlag(Slots.JUST_DAMAGED, pending != 0 && pending != UNSEEN);
        agent.setFlag(Slots.TOOK_DAMAGE, pending != 0 || treeHasYetToSee);
    }

    private void lapseTokenClaims(Agent agent) {
        for (TokenClaim claim : tokenClaims) {
            claim.lapseUnlessRenewed(agent);
        }
    }

    private void standStunned(Agent agent) {
        if (agent.clock().isTurnOf(agent.id(), ticksPerThought)) {
            for (TokenClaim claim : tokenClaims) {
                claim.awaitRenewal(agent);
            }
            lapseTokenClaims(agent);
        }
        agent.sleep().forgo();
        Steering.of(agent).halt();
        agent.setFlag(Slots.HOLDS_GROUND, true);
        agent.setByte(Slots.DAMAGE_PENDING, agent.getFlag(Slots.TOOK_DAMAGE) ? UNSEEN : 0);
    }

    private void think(Tree running, Agent agent) {
        if (stopsAtDeath && agent.isDead()) {
            // Death has aborted it, unless the agent comes from the snapshot of an engine whose dead went on.
            if (running.isRunning(agent)) {
                abortTree(agent);
            }
        } else if (agent.clock().isTurnOf(agent.id(), ticksPerThought)) {
            agent.setFlag(Slots.FACED, false);
            agent.setFlag(Slots.HOLDS_GROUND, false);
            for (TokenClaim claim : tokenClaims) {
                claim.awaitRenewal(agent);
            }
            running.run(agent);
            lapseTokenClaims(agent);
        } else {
            agent.sleep().forgo();
            running.coast(agent);
        }
    }

    private static void run(CompiledArchetype.ModuleUse[] modules, Agent agent) {
        for (CompiledArchetype.ModuleUse module : modules) {
            try {
                module.module().tick(agent);
            } catch (RuntimeException e) {
                agent.sleep().forgo();
                agent.intents().error(module.type().name(), e);
            }
        }
    }

    private <T> Stream<T> modulesWith(Class<T> hook) {
        return compiled.modules().stream()
                .map(CompiledArchetype.ModuleUse::module)
                .filter(hook::isInstance)
                .map(hook::cast);
    }

    private CompiledArchetype.ModuleUse[] modulesOf(ModuleType.Step step) {
        return compiled.modules().stream()
                .filter(module -> module.type().step() == step)
                .toArray(CompiledArchetype.ModuleUse[]::new);
    }
}
