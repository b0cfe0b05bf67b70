package dev.throng.bench.tree;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import org.jspecify.annotations.Nullable;

/** gdx-ai's blackboard object and its leaves. Cooldowns are fields that the guards test, which spares it two nodes. */
final class Duelist {
    long now;
    double health = 100;
    double distance = 99;
    boolean sees;
    boolean staggered;
    double ammo = 3;
    double strikes;
    double waypoint;
    long strikeReady;
    long shotReady;

    @Nullable
    String clip;

    long clipStart;

    void sense(long stimulus) {
        sees = Stimulus.sees(stimulus);
        distance = Stimulus.distance(stimulus);
        if (Stimulus.damage(stimulus) > 0) {
            health -= Stimulus.damage(stimulus);
            staggered = true;
        }
    }

    abstract static class Leaf extends LeafTask<Duelist> {
        static Status of(boolean succeeded) {
            return succeeded ? Status.SUCCEEDED : Status.FAILED;
        }

        @Override
        protected Task<Duelist> copyTo(Task<Duelist> task) {
            throw new UnsupportedOperationException("each agent's tree is built, not cloned");
        }
    }

    static final class IsDead extends Leaf {
        @Override
        public Status execute() {
            return of(getObject().health <= 0);
        }
    }

    static final class IsStaggered extends Leaf {
        @Override
        public Status execute() {
            return of(getObject().staggered);
        }
    }

    static final class IsAfraid extends Leaf {
        @Override
        public Status execute() {
            Duelist self = getObject();
            return of(self.sees && self.health < 25);
        }
    }

    static final class CanStrike extends Leaf {
        @Override
        public Status execute() {
            Duelist self = getObject();
            return of(self.sees && self.distance <= 2 && self.now >= self.strikeReady);
        }
    }

    static final class CanShoot extends Leaf {
        @Override
        public Status execute() {
            Duelist self = getObject();
            return of(self.sees && self.distance <= 8 && self.ammo > 0 && self.now >= self.shotReady);
        }
    }

    static final class CanChase extends Leaf {
        @Override
        public Status execute() {
            Duelist self = getObject();
            return of(self.sees && self.distance > 1.5);
        }
    }

    static final class Revive extends Leaf {
        @Override
        public Status execute() {
            getObject().health = 100;
            return Status.SUCCEEDED;
        }
    }

    static final class Recover extends Leaf {
        @Override
        public Status execute() {
            getObject().staggered = false;
            return Status.SUCCEEDED;
        }
    }

    static final class Strike extends Leaf {
        @Override
        public Status execute() {
            Duelist self = getObject();
            self.strikes++;
            self.strikeReady = self.now + Crowd.TICK_RATE;
            return Status.SUCCEEDED;
        }
    }

    static final class Shoot extends Leaf {
        @Override
        public Status execute() {
            Duelist self = getObject();
            self.ammo--;
            self.shotReady = self.now + 2 * Crowd.TICK_RATE;
            return Status.SUCCEEDED;
        }
    }

    static final class NextWaypoint extends Leaf {
        @Override
        public Status execute() {
            getObject().waypoint++;
            return Status.SUCCEEDED;
        }
    }

    static final class Reload extends Leaf {
        @Override
        public Status execute() {
            getObject().ammo = 3;
            return Status.SUCCEEDED;
        }
    }

    static final class Step extends Leaf {
        private final double away;

        Step(double away) {
            this.away = away;
        }

        @Override
        public Status execute() {
            getObject().distance += away;
            return Status.SUCCEEDED;
        }
    }

    static final class Wait extends Leaf {
        private final int ticks;
        private long deadline;

        Wait(int ticks) {
            this.ticks = ticks;
        }

        @Override
        public void start() {
            deadline = getObject().now + ticks;
        }

        @Override
        public Status execute() {
            return getObject().now >= deadline ? Status.SUCCEEDED : Status.RUNNING;
        }
    }

    /** Its clips play one frame a tick. */
    static final class Play extends Leaf {
        private final String clip;
        private final int frames;

        Play(String clip, int frames) {
            this.clip = clip;
            this.frames = frames;
        }

        @Override
        public void start() {
            Duelist self = getObject();
            self.clip = clip;
            self.clipStart = self.now;
        }

        @Override
        public Status execute() {
            Duelist self = getObject();
            return self.now - self.clipStart >= frames - 1 ? Status.SUCCEEDED : Status.RUNNING;
        }

        @Override
        public void end() {
            if (getStatus() == Status.CANCELLED) {
                getObject().clip = null;
            }
        }
    }
}
