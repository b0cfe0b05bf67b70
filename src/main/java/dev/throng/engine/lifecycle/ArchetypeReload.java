package dev.throng.engine.lifecycle;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.archetype.CompiledArchetype;
import dev.throng.engine.expression.Scope;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.module.Perception;
import dev.throng.engine.moving.Route;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Tree;
import dev.throng.engine.tree.decorator.CarriedSlots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Moves living agents from one revision of their archetype to the next, between two ticks. */
final class ArchetypeReload {
    private record Kept(Slot from, Slot to) {}

    /** A variable whose first value the revision changes. */
    private record Retuned(Scope.Initial from, Scope.Initial to) {}

    private final ArchetypeRunner old;
    private final ArchetypeRunner next;
    private final LifeCycle lifeCycle;
    private final Population population;
    private final Agent before;
    private final Agent after;
    private final List<Kept> kept = new ArrayList<>();
    private final List<Retuned> retuned = new ArrayList<>();
    private final List<CompiledArchetype.ModuleUse> addedModules;
    private final boolean perceives;

    ArchetypeReload(ArchetypeRunner old, ArchetypeRunner next, Environment environment) {
        this.old = old;
        this.next = next;
        lifeCycle = environment.system(LifeCycle.class);
        population = environment.population();
        before = new Agent(environment);
        after = new Agent(environment);
        Tree oldTree = old.compiled.tree();
        Tree nextTree = next.compiled.tree();
        Map<String, String> counts =
                oldTree == null || nextTree == null ? Map.of() : CarriedSlots.carriedOver(oldTree, nextTree);
        for (Slot to : next.type.layout().slots()) {
            String key = to.key().startsWith(Tree.SLOT_PREFIX) ? counts.get(to.key()) : to.key();
            Slot from = key == null ? null : old.type.layout().find(key);
            if (from != null && from.content() == to.content()) {
                kept.add(new Kept(from, to));
            }
        }
        Map<String, Scope.Initial> firstValues =
                old.compiled.initials().stream().collect(Collectors.toMap(Scope.Initial::key, initial -> initial));
        for (Scope.Initial to : next.compiled.initials()) {
            Scope.Initial from = firstValues.get(to.key());
            if (from != null && !from.value().equals(to.value())) {
                retuned.add(new Retuned(from, to));
            }
        }
        perceives = next.compiled.module(Perception.class) != null;
        List<String> had = old.archetype.moduleNames();
        addedModules = next.compiled.modules().stream()
                .filter(module -> !had.contains(module.type().name()))
                .toList();
    }

    void run() {
        // Whatever may raise an event goes in id order, because seats differ after a restore.
        long[] refs = population.roster().stream()
                .filter(ref -> population.type(ref).equals(old.type))
                .toArray();
        for (long ref : refs) {
            old.abortTree(before.at(ref));
            Route route = old.compiled.route();
            if (route != null && next.compiled.route() == null) {
                route.crossing().cancel(before);
            }
            lifeCycle.applyIntents(before);
        }
        for (int number = 0; number < population.pageCount(); number++) {
            Page page = population.page(number);
            if (page != null && page.type().equals(old.type)) {
                copyRows(page, population.rebuild(page, next.type));
            }
        }
        for (long ref : refs) {
            resume(after.at(ref));
        }
    }

    private void copyRows(Page from, Page to) {
        for (long rows = from.occupied(); rows != 0; rows &= rows - 1) {
            int row = Long.numberOfTrailingZeros(rows);
            before.at(from, row);
            next.setFirstValues(after.at(to, row));
            List<Scope.Initial> following = retuned.stream()
                    .filter(this::holdsOldValue)
                    .map(Retuned::to)
                    .toList();
            for (Kept slot : kept) {
                after.copy(slot.to(), before, slot.from());
            }
            following.forEach(initial -> initial.variable().write(after, initial.value()));
        }
    }

    /** Stores the old first value to compare it, because a variable may round it off, as a flat world drops a z. */
    private boolean holdsOldValue(Retuned change) {
        Variable variable = change.to().variable();
        variable.write(after, change.from().value());
        return variable.value(after).equals(change.from().variable().value(before));
    }

    /** An agent that still has the old revision's health or team gets the new one's. */
    private void follow(long ref) {
        double was = old.archetype.health();
        double full = next.archetype.health();
        if (full != was && population.maxHp(ref) == was) {
            double hp = population.hp(ref);
            double share = hp == was ? full : Math.min(full, Math.max(Double.MIN_VALUE, hp * full / was));
            population.setHealth(ref, hp == 0 ? 0 : share, full);
        }
        String team = population.teamName(ref);
        if (team.equals(old.archetype.team()) && !team.equals(next.archetype.team())) {
            population.disturb(ref);
            population.setTeam(ref, population.teams().number(next.archetype.team()));
        }
    }

    private void resume(Agent agent) {
        follow(agent.ref());
        Tree tree = next.compiled.tree();
        if (tree != null) {
            tree.reloaded(agent);
        }
        if (!perceives) {
            next.forgetSenses(agent);
        }
        agent.setFlag(Slots.FACED, false);
        if (next.isPuppet && !old.isPuppet) {
            agent.body().stop();
        }
        addedModules.forEach(module -> ArchetypeRunner.start(module, agent));
        if (next.isCrossing(agent)) {
            Objects.requireNonNull(next.compiled.route()).forget(agent);
        } else {
            lifeCycle.place(agent, next, agent.x(), agent.y(), agent.z());
        }
        lifeCycle.applyIntents(agent);
    }
}
