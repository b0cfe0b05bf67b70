package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.agent.Stage;
import dev.throng.engine.archetype.Behaviour;
import dev.throng.engine.module.Perception;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** Moves living agents from one revision of their archetype to the next, between two ticks. */
final class Reload {
    private record Kept(Slot from, Slot to) {}

    private final Breed old;
    private final Breed next;
    private final Lives lives;
    private final Population population;
    private final Agent before;
    private final Agent after;
    private final List<Kept> kept = new ArrayList<>();
    private final List<Behaviour.Fitted> addedModules;

    Reload(Breed old, Breed next, Stage stage, Lives lives) {
        this.old = old;
        this.next = next;
        this.lives = lives;
        population = stage.population();
        before = new Agent(stage);
        after = new Agent(stage);
        for (Slot to : next.kind.layout().slots()) {
            Slot from = old.kind.layout().find(to.key());
            if (from != null && from.content() == to.content() && !to.key().startsWith(Tree.SLOT_PREFIX)) {
                kept.add(new Kept(from, to));
            }
        }
        List<String> had = old.archetype.moduleNames();
        addedModules = next.behaviour.modules().stream()
                .filter(fitted -> !had.contains(fitted.type().name()))
                .toList();
    }

    void run() {
        // Whatever may raise an event goes in id order, because seats differ after a restore.
        long[] refs = population.roster().stream()
                .filter(ref -> population.kind(ref).equals(old.kind))
                .toArray();
        for (long ref : refs) {
            old.abortTree(before.at(ref));
            lives.settle(before);
        }
        for (int number = 0; number < population.pageCount(); number++) {
            Page page = population.page(number);
            if (page != null && page.kind().equals(old.kind)) {
                copyRows(page, population.rebuild(page, next.kind));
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
            next.furnish(after.at(to, row));
            for (Kept slot : kept) {
                after.copy(slot.to(), before, slot.from());
            }
        }
    }

    private void resume(Agent agent) {
        if (next.behaviour.module(Perception.class) == null) {
            next.forgetSenses(agent);
        }
        agent.setFlag(Slots.FACED, false);
        if (next.isPuppet && !old.isPuppet) {
            agent.setVelocity(0, 0);
        }
        addedModules.forEach(fitted -> Breed.start(fitted, agent));
        agent.point().set(agent.x(), agent.y());
        next.place(agent, agent.point());
        lives.settle(agent);
    }
}
