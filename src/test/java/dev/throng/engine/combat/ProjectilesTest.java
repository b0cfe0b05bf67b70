package dev.throng.engine.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.combat.projectile.ProjectileView;
import dev.throng.engine.combat.projectile.ShootCommand;
import dev.throng.engine.combat.projectile.Shot;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectilesTest {
    private static final String WALL = "walls: [[{x: 6, y: -9}, {x: 6.1, y: -9}, {x: 6.1, y: 9}, {x: 6, y: 9}]]";
    private static final String FIRE = "op: shoot, source: 1, position: {x: 0, y: 0}, ";

    @Test
    void anArrowTakesItsTimeSparesFriendsAndCreditsItsShooter() {
        Actor actor = new Actor("teams: {town: {default: neutral}}")
                .spawn("tree: {run_limit: {run_limit: 1, child: {shoot: {target: {x: 1, y: 0}, kind: arrow}}}}");
        actor.puppet(2, 0, "");
        actor.puppet(3, 0, "team: town");
        actor.foe(7.5, 0);

        assertThat(actor.tick(4).events())
                .containsExactly(
                        "projectile_fired agent=0 source=1 projectile=1 kind=arrow position={x:0,y:0} velocity={x:20,y:0} range=30 game_tick=1");
        actor.despawn(1).events();
        actor.arena().saveAndRestore();
        assertThat(actor.arena().world().projectiles())
                .containsExactly(new ProjectileView(1, "arrow", 1L, new Vec(6, 0), new Vec(20, 0), 24));
        assertThat(actor.tick(1).events())
                .containsExactly(
                        "damaged agent=4 amount=10 hp=90 source=1",
                        "projectile_ended agent=0 source=1 projectile=1 position={x:7,y:0} hit=4");
    }

    @ParameterizedTest
    @CsvSource({"3", "20", "1000000"})
    void aWallOrItsRangeStopsItAtAnySpeed(int speed) {
        Actor actor = new Actor(WALL).spawn("{}");
        actor.foe(6.7, 0);
        actor.foe(-5.6, 0);
        actor.arena().must(FIRE + "velocity: {x: %d, y: 0}".formatted(speed));
        actor.arena().must(FIRE + "velocity: {x: -%d, y: 0}, range: 5".formatted(speed));
        actor.events();

        assertThat(actor.tick(25).arena().newEvents())
                .allMatch(event -> event.type() == EventType.PROJECTILE_ENDED
                        && event.toJson().get("hit").isNull())
                .extracting(event -> Math.round(event.toJson().at("/position/x").asDouble() * 1e6) / 1e6)
                .containsExactlyInAnyOrder(6.0, -5.0);
    }

    @ParameterizedTest
    @CsvSource({"20, 0", "0, 20"})
    void itsRadiusDoesNotReachThroughAWall(int vx, int vy) {
        Actor actor = new Actor(WALL).spawn("{}");
        actor.foe(6.7, 0);
        actor.foe(4, 0);

        actor.arena()
                .must(
                        "op: shoot, source: 1, position: {x: 5.5, y: -1}, velocity: {x: %d, y: %d}, hit_radius: 2, pierce: 5"
                                .formatted(vx, vy));

        assertThat(actor.tick(5).arena().agent(2).hp()).isEqualTo(100);
        assertThat(actor.arena().agent(3).hp()).isEqualTo(90);
    }

    @Test
    void aRunnerCannotPassThroughASlowOneBetweenTwoTicks() {
        Actor actor = Actor.running("{move_to: {target: {x: 90, y: 0}, speed: 200, vel_lerp: 1}}");
        actor.arena().must("op: shoot, position: {x: 30, y: 0}, velocity: {x: -1, y: 0}");

        assertThat(actor.tick(3).view().hp()).isEqualTo(90);
    }

    @ParameterizedTest
    @CsvSource({"false, 100", "true, 90"})
    void onlyALeadHitsOneWhoKeepsRunning(boolean lead, double hp) {
        Actor actor = new Actor()
                .define("runner", "tree: {move_to: {target: {x: 10, y: 90}, speed: 6, vel_lerp: 1}}")
                .spawn("tree: {sequence: [find_agent: {variable: foe}, shoot: {target: foe, lead: %b}, wait: 9]}"
                        .formatted(lead));
        long runner = actor.arena().spawn("runner", 10, 0, "team: foes");

        assertThat(actor.tick(20).arena().agent(runner).hp()).isEqualTo(hp);
    }

    @Test
    void pastTheLimitAShotFails() {
        Actor actor = new Actor("max_projectiles: 2").spawn("tree: {shoot: {target: {x: 9, y: 0}, range: 6}}");
        actor.arena().saveAndRestore();

        assertThat(actor.results(3)).isEqualTo("SSF");
        assertThat(actor.arena().send(FIRE + "velocity: {x: 1, y: 0}"))
                .asString()
                .contains("CONFLICT", "max_projectiles");
        assertThat(actor.results(2)).isEqualTo("FS");
    }

    /** Against the geometry of a whole flight, among bodies of several sizes. */
    @ParameterizedTest
    @CsvSource({"1, 7", "2, 45", "3, 900", "4, 500000"})
    void itHitsTheFirstInItsWayEachOnce(long seed, double speed) {
        Random random = new Random(seed);
        Arena arena = new Arena();
        List<AgentView> posts = new ArrayList<>();
        for (double radius : List.of(0.2, 0.6, 4.0)) {
            String name = "post" + posts.size();
            arena.define(name, "{health: 1000, radius: " + radius + "}");
            for (int i = 0; i < (radius > 1 ? 3 : 150); i++) {
                posts.add(arena.agent(arena.spawn(name, random.nextDouble(-30, 30), random.nextDouble(-30, 30), "")));
            }
        }
        for (int shot = 0; shot < 20; shot++) {
            double angle = random.nextDouble(7);
            double hitRadius = shot % 2 * 0.4;
            Vec from = new Vec(-45 * Math.cos(angle), -45 * Math.sin(angle));
            NavigableMap<Double, Long> inTheWay = new TreeMap<>();
            for (AgentView post : posts) {
                Vec at = post.position();
                double across = at.y() * Math.cos(angle) - at.x() * Math.sin(angle);
                double reach = post.radius() + hitRadius;
                if (Math.abs(across) <= reach) {
                    inTheWay.put(
                            at.x() * Math.cos(angle)
                                    + at.y() * Math.sin(angle)
                                    - Math.sqrt(reach * reach - across * across),
                            post.id());
                }
            }
            Vec velocity = new Vec(speed * Math.cos(angle), speed * Math.sin(angle));
            arena.world().apply(new ShootCommand(new Shot(from, velocity, 90, 1, hitRadius, shot % 5, null), null));

            List<Event> events = arena.tick((int) (900 / speed) + 1).newEvents();

            assertThat(events.stream()
                            .filter(event -> event.type() == EventType.DAMAGED)
                            .map(Event::agent))
                    .containsExactlyElementsOf(
                            inTheWay.values().stream().limit(1 + shot % 5).toList());
            assertThat(arena.world().projectiles()).isEmpty();
        }
    }
}
