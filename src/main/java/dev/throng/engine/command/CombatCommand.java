package dev.throng.engine.command;

import dev.throng.engine.agent.combat.Shot;
import dev.throng.engine.agent.combat.StatusEffect;
import dev.throng.engine.agent.team.Relation;
import dev.throng.engine.space.Vec;
import org.jspecify.annotations.Nullable;

/** The commands for relations, status effects, projectiles and pushes. */
public sealed interface CombatCommand extends Command {
    Outcome applyWith(Applier applier);

    @Override
    default Outcome sendTo(Handler handler) {
        return handler.handle(this);
    }

    interface Applier {
        Outcome apply(SetRelation command);

        Outcome apply(ApplyEffect command);

        Outcome apply(RemoveEffect command);

        Outcome apply(Shoot command);

        Outcome apply(Push command);
    }

    record SetRelation(String team, String other, Relation relation) implements CombatCommand {
        @Override
        public Outcome applyWith(Applier applier) {
            return applier.apply(this);
        }
    }

    record ApplyEffect(
            long agent, StatusEffect effect, @Nullable Long source) implements CombatCommand {
        @Override
        public Outcome applyWith(Applier applier) {
            return applier.apply(this);
        }
    }

    /** With no {@code effect}, all end. */
    record RemoveEffect(long agent, @Nullable String effect) implements CombatCommand {
        @Override
        public Outcome applyWith(Applier applier) {
            return applier.apply(this);
        }
    }

    record Shoot(Shot shot, @Nullable Long source) implements CombatCommand {
        @Override
        public Outcome applyWith(Applier applier) {
            return applier.apply(this);
        }
    }

    record Push(long agent, Vec by, double duration) implements CombatCommand {
        @Override
        public Outcome applyWith(Applier applier) {
            return applier.apply(this);
        }
    }
}
