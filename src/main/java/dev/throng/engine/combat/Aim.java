package dev.throng.engine.combat;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.agent.combat.CombatIntent;
import dev.throng.engine.agent.combat.Shot;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Vec;

/** Turns an agent's wish to fire into a shot. It does so at the tick's end, when others' velocities can be read. */
final class Aim {
    private final Agent cursor;

    Aim(Environment environment) {
        cursor = new Agent(environment);
    }

    Shot of(long shooter, CombatIntent.Fire fire) {
        cursor.at(shooter);
        Vec from = new Vec(cursor.x(), cursor.y());
        double facing = cursor.facing();
        Vec goal = cursor.others().current(fire.target()) == Refs.NONE ? fire.point() : placeOfTarget(from, fire);
        double distance = from.distanceTo(goal);
        double speed = fire.speed();
        Vec velocity = distance < 1e-9
                ? new Vec(speed * Angles.cos(facing), speed * Angles.sin(facing))
                : new Vec((goal.x() - from.x()) / distance * speed, (goal.y() - from.y()) / distance * speed);
        return new Shot(from, velocity, fire.range(), fire.amount(), fire.hitRadius(), fire.pierce(), fire.kind());
    }

    private Vec placeOfTarget(Vec from, CombatIntent.Fire fire) {
        Agent target = cursor.at(fire.target());
        double vx = target.getDouble(Slots.VELOCITY_X);
        double vy = target.getDouble(Slots.VELOCITY_Y);
        double seconds =
                fire.leads() ? secondsToMeet(target.x() - from.x(), target.y() - from.y(), vx, vy, fire.speed()) : 0;
        return new Vec(target.x() + vx * seconds, target.y() + vy * seconds);
    }

    /** The earliest root of |gap + velocity t| = speed t; 0 if the target gets away. */
    private static double secondsToMeet(double gapX, double gapY, double vx, double vy, double speed) {
        double gapSquared = gapX * gapX + gapY * gapY;
        double receding = gapX * vx + gapY * vy;
        double root = Math.sqrt(receding * receding + (speed * speed - vx * vx - vy * vy) * gapSquared);
        return root - receding > 1e-12 ? gapSquared / (root - receding) : 0;
    }
}
