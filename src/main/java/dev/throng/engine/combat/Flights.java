package dev.throng.engine.combat;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.combat.Projectile;
import dev.throng.engine.agent.combat.Projectiles;
import dev.throng.engine.agent.combat.Shot;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.state.Clock;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.ProjectileView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fires projectiles and flies them, oldest first. One that is fired in a tick starts to fly in the next. */
final class Flights {
    private static final List<String> FIRED_FIELDS =
            List.of("projectile", "kind", "position", "velocity", "range", "game_tick");
    private static final List<String> ENDED_FIELDS = List.of("projectile", "position", "hit");

    /** Hides the rounding in a flight that ends exactly with a tick. */
    private static final double NOISE = 1e-9;

    private static final int FLIGHTS_PER_TIME_CHECK = 64;

    private final Environment environment;
    private final Projectiles projectiles;
    private final Population population;
    private final Clock clock;
    private final EventLog events;
    private final Combatants combatants;
    private final HitSearch search;
    private final Point from = new Point();
    private final Point to = new Point();
    private int flown;

    Flights(Environment environment, EventLog events, Combatants combatants) {
        this.environment = environment;
        this.events = events;
        this.combatants = combatants;
        projectiles = environment.projectiles();
        population = environment.population();
        clock = environment.clock();
        search = new HitSearch(environment);
    }

    /** Returns the projectile's id, or 0 if too many are in the air. {@code shooter} may be {@link Refs#NONE}. */
    long fire(Shot shot, long shooter) {
        if (projectiles.isFull()) {
            return 0;
        }
        String team = shooter == Refs.NONE
                ? null
                : population.teams().name(population.team(shooter)).value();
        Projectile projectile =
                new Projectile(projectiles.lastId() + 1, shot, Refs.id(shooter), team, clock.gameTick(), List.of());
        projectiles.add(projectile);
        report(
                EventType.PROJECTILE_FIRED,
                projectile,
                Datum.Entries.of(
                        FIRED_FIELDS,
                        new Datum.Num((double) projectile.id()),
                        shot.kind() == null ? Datum.NULL : new Datum.Text(shot.kind()),
                        new Datum.Vector(shot.position().x(), shot.position().y()),
                        new Datum.Vector(shot.velocity().x(), shot.velocity().y()),
                        new Datum.Num(shot.range()),
                        new Datum.Num((double) clock.gameTick())));
        return projectile.id();
    }

    /** Must run while the index still shows the living as they were when the tick began. */
    void tick() {
        if (projectiles.size() > 0) {
            search.prepare();
            projectiles.advance(this::fly);
        }
    }

    List<ProjectileView> views() {
        return projectiles.all().stream().map(this::view).toList();
    }

    private ProjectileView view(Projectile projectile) {
        Shot shot = projectile.shot();
        double seconds = clock.seconds(clock.gameTick() - projectile.fired());
        shot.locate(seconds, to);
        return new ProjectileView(
                projectile.id(),
                shot.kind(),
                projectile.source() == 0 ? null : Long.valueOf(projectile.source()),
                new Vec(to.x, to.y),
                shot.velocity(),
                shot.range() - shot.speed() * seconds);
    }

    /** Returns null once it has ended. */
    private @Nullable Projectile fly(Projectile projectile) {
        if (++flown % FLIGHTS_PER_TIME_CHECK == 0) {
            environment.allowance().checkTime();
        }
        Shot shot = projectile.shot();
        long ticksFlown = clock.gameTick() - 1 - projectile.fired();
        double ticksLeft = shot.seconds() * clock.rate() - (double) ticksFlown;
        double share = Math.min(1, ticksLeft);
        shot.locate(clock.seconds(ticksFlown), from);
        shot.locate(((double) ticksFlown + share) / clock.rate(), to);
        boolean isClear = environment.level().cast(Blocks.PROJECTILES, from, to);
        if (!isClear) {
            share = Vec.length(to.x - from.x, to.y - from.y) / (shot.speed() * clock.step());
        }

        Projectile flying = projectile;
        for (long victim = search.first(flying, from, clock.step(), share);
                victim != Refs.NONE;
                victim = search.first(flying, from, clock.step(), share)) {
            combatants.damage(
                    victim, shot.amount(), flying.source(), population.roster().find(flying.source()));
            if (flying.pierced().size() == shot.pierce()) {
                shot.locate(((double) ticksFlown + search.share()) / clock.rate(), to);
                end(flying, new Datum.AgentId(Refs.id(victim)));
                return null;
            }
            flying = flying.through(Refs.id(victim));
        }
        if (isClear && ticksLeft > 1 + NOISE) {
            return flying;
        }
        end(flying, Datum.NULL);
        return null;
    }

    private void end(Projectile projectile, Datum hit) {
        report(
                EventType.PROJECTILE_ENDED,
                projectile,
                Datum.Entries.of(
                        ENDED_FIELDS, new Datum.Num((double) projectile.id()), new Datum.Vector(to.x, to.y), hit));
    }

    /** Both events span the whole range, so that a view which heard of the shot also hears where it ended. */
    private void report(EventType type, Projectile projectile, Datum.Entries details) {
        Shot shot = projectile.shot();
        shot.locate(shot.seconds(), from);
        events.add(
                clock.tick(),
                type,
                0,
                shot.position().x(),
                shot.position().y(),
                from.x,
                from.y,
                projectile.source(),
                details);
    }
}
