package dev.throng.engine.space.path;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.level.Shortcuts;
import java.util.Arrays;

/** What the searches of one tick have learnt about their last few goals. Owned by one thread. */
final class GoalMemories {
    static final int SHARED_GOALS = 8;

    private final GoalMemory[] shared = new GoalMemory[SHARED_GOALS];
    private final GoalMemory unshared = new GoalMemory();
    private int newest;

    GoalMemories() {
        Arrays.setAll(shared, i -> new GoalMemory());
    }

    void forget() {
        newest = 0;
        unshared.forget();
        for (GoalMemory memory : shared) {
            memory.forget();
        }
    }

    /**
     * @param terrain any object that a terrain replaces whenever its level changes
     * @param isShared false for a request with circles of its own to avoid, whose ways hold for nobody else
     */
    GoalMemory of(Object terrain, Point goal, int nodes, Shortcuts shortcuts, boolean isShared) {
        if (!isShared) {
            return unshared.begin(terrain, goal, nodes, shortcuts);
        }
        for (GoalMemory memory : shared) {
            if (memory.leadsTo(terrain, goal)) {
                return memory;
            }
        }
        newest = (newest + 1) % SHARED_GOALS;
        return shared[newest].begin(terrain, goal, nodes, shortcuts);
    }
}
