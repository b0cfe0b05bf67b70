package dev.throng.engine.world;

import dev.throng.engine.attention.NotifyDelivery;
import dev.throng.engine.combat.Blasts;
import dev.throng.engine.combat.Pushes;
import dev.throng.engine.combat.TeamRelations;
import dev.throng.engine.combat.effect.StatusEffects;
import dev.throng.engine.combat.projectile.Projectiles;
import dev.throng.engine.combat.token.AttackTokens;
import dev.throng.engine.command.Op;
import dev.throng.engine.dormancy.Dormancy;
import dev.throng.engine.lifecycle.LifeCycle;
import dev.throng.engine.navigation.LevelChanges;
import dev.throng.engine.navigation.PathQueue;
import dev.throng.engine.navigation.RegionEvents;
import dev.throng.engine.remote.RemoteTasks;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.tick.ErrorReports;
import dev.throng.engine.tick.Pause;
import java.util.List;

/** The catalogue of systems. */
public final class SystemTypes {
    /**
     * A world makes, saves and restores them in this order, and those of one phase tick in it. Stored snapshots hold
     * their sections in this order too, so those that have one never change places.
     */
    static final List<SystemType> ALL = List.of(
            Pause.TYPE,
            ArchetypeRunners.TYPE,
            LifeCycle.TYPE,
            RegionEvents.TYPE,
            NotifyDelivery.TYPE,
            Dormancy.TYPE,
            RemoteTasks.TYPE,
            PathQueue.TYPE,
            ErrorReports.TYPE,
            TeamRelations.TYPE,
            StatusEffects.TYPE,
            Projectiles.TYPE,
            Pushes.TYPE,
            Blasts.TYPE,
            LevelChanges.TYPE,
            AttackTokens.TYPE);

    public static final List<Op> OPS =
            ALL.stream().flatMap(type -> type.ops().stream()).toList();

    private SystemTypes() {}
}
