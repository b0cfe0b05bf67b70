package dev.throng.bench.tree;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import java.util.ArrayList;
import java.util.List;

/** The duelist as gdx-ai's manual would have it: a tree for each agent, guards on the branches, leaves in Java. */
final class GdxCrowd implements Crowd {
    private final List<BehaviorTree<Duelist>> trees = new ArrayList<>();
    private long tick;

    GdxCrowd(int agents) {
        for (int i = 0; i < agents; i++) {
            trees.add(new BehaviorTree<>(root(), new Duelist()));
        }
    }

    @SuppressWarnings("unchecked") // gdx-ai takes generic varargs.
    private static Task<Duelist> root() {
        return new DynamicGuardSelector<>(
                guarded(new Duelist.IsDead(), new Sequence<>(new Duelist.Play("Death", 30), new Duelist.Revive())),
                guarded(new Duelist.IsStaggered(), new Sequence<>(new Duelist.Play("Hit", 8), new Duelist.Recover())),
                guarded(new Duelist.IsAfraid(), new Duelist.Step(0.125)),
                guarded(new Duelist.CanStrike(), new Sequence<>(new Duelist.Play("Attack", 20), new Duelist.Strike())),
                guarded(new Duelist.CanShoot(), new Sequence<>(new Duelist.Play("Shoot", 15), new Duelist.Shoot())),
                guarded(new Duelist.CanChase(), new Duelist.Step(-0.125)),
                new Sequence<>(new Duelist.Wait(TICK_RATE), new Duelist.NextWaypoint(), new Duelist.Reload()));
    }

    private static Task<Duelist> guarded(Task<Duelist> guard, Task<Duelist> task) {
        task.setGuard(guard);
        return task;
    }

    @Override
    public void tick() {
        tick++;
        for (int index = 0; index < trees.size(); index++) {
            BehaviorTree<Duelist> tree = trees.get(index);
            Duelist duelist = tree.getObject();
            duelist.now = tick;
            if (Stimulus.isDue(index, tick)) {
                duelist.sense(Stimulus.of(index, tick));
            }
            tree.step();
        }
    }

    @Override
    public long checksum() {
        long sum = 0;
        for (BehaviorTree<Duelist> tree : trees) {
            Duelist duelist = tree.getObject();
            sum = Crowd.digest(sum, duelist.health, duelist.distance, duelist.ammo, duelist.strikes, duelist.waypoint);
        }
        return sum;
    }
}
