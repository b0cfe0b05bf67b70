package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Choosing, and getting near to, places that walls shut off. */
class PlacesTest {
    private static final String BOUNDS = "bounds: {min: {x: -20, y: -20}, max: {x: 20, y: 20}}";
    private static final String SEALED = box(4, -20, 5, 20);

    private static String box(double left, double bottom, double right, double top) {
        return "[{x: %1$s, y: %2$s}, {x: %3$s, y: %2$s}, {x: %3$s, y: %4$s}, {x: %1$s, y: %4$s}]"
                .formatted(left, bottom, right, top);
    }

    private static Actor among(String... walls) {
        return new Actor(BOUNDS, "walls: " + List.of(walls));
    }

    private static List<Vec> picks(String properties, String... walls) {
        return among(walls)
                .spawn("tree: {pick_position: {variable: spot, range_max: 10, " + properties + "}}")
                .each(40, it -> (Datum.Vector) it.view().blackboard().get("spot"))
                .stream()
                .map(spot -> new Vec(spot.x(), spot.y()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {5.2, 5.6})
    void aBodyTooWideForADoorWalksUpToATargetJustBehindIt(double x) {
        Actor actor = among(box(4, -20, 5, -1), box(4, 1, 5, 20))
                .spawn("radius: 1.2", "tree: {move_to: {target: {x: " + x + ", y: 0}, arrive_dist: 3}}");

        assertThat(actor.results(30)).doesNotContain("F").endsWith("S");
        assertThat(actor.position().distanceTo(new Vec(x, 0))).isLessThanOrEqualTo(3);
    }

    @Test
    void aTargetInReachButBehindASealedWallFailsAtOnce() {
        Actor actor = among(SEALED).spawn("tree: {move_to: {target: {x: 6, y: 0}, arrive_dist: 3}}");

        assertThat(actor.results(3)).isEqualTo("FFF");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 3})
    void withPartialItWalksAsNearAsItCanAndThenFails(double reach) {
        Actor actor = among(SEALED, box(1, -2, 2, 9))
                .spawn("tree: {move_to: {target: {x: 6, y: 7}, partial: true, arrive_dist: " + reach + "}}");

        assertThat(actor.results(80)).matches("R{20,}F{10,}");
        assertThat(actor.position().distanceTo(new Vec(3.5, 7))).isLessThan(0.05);
    }

    @Test
    void aCrowdWithPartialGathersAtTheWallAndFails() {
        Arena arena = new Arena(BOUNDS, "walls: [" + SEALED + "]");
        arena.define("mob", "tree: {sequence: [invert: [move_to: {target: {x: 9, y: 0}, partial: true}], despawn]}");
        arena.spawn("mob", -6, 0, "count: 12, spread: 3");

        assertThat(arena.tick(15).world().agentCount()).isEqualTo(12);
        assertThat(arena.tick(150).world().agentCount()).isZero();
    }

    @Test
    void aSpreadStaysInItsRoom() {
        Arena arena = new Arena(
                "walls: " + List.of(box(-4, -4, 4, -3), box(-4, 3, 4, 4), box(-4, -3, -3, 3), box(3, -3, 4, 3)));
        arena.define("mob", "tree: succeed");
        arena.spawn("mob", 0, 0, "count: 40, spread: 6");
        arena.spawn("mob", 2, 2, "count: 40, spread: 100000");

        assertThat(arena.world().query().agents(null, null, 0, 80))
                .extracting(AgentView::position)
                .doesNotHaveDuplicates()
                .allMatch(at -> Math.abs(at.x()) <= 2.5 && Math.abs(at.y()) <= 2.5);
    }

    @Test
    void whereKeepsTheFirstDrawThatPasses() {
        Vec first = picks("samples: 32").get(0);

        assertThat(picks("where: 'it != null'").get(0)).isEqualTo(first);
        assertThat(picks("where: 'it.x > 3'")).allMatch(spot -> spot.x() > 3);
    }

    @Test
    void orderByTakesTheLowestOfItsSamples() {
        assertThat(picks("order_by: 'distance(it, vec(0, 9))', samples: 256"))
                .allSatisfy(spot -> assertThat(spot.y()).isCloseTo(9, within(2.0)));
        assertThat(picks("order_by: 'distance(it, vec(0, 9))', samples: 1")).anyMatch(spot -> spot.y() < 0);
    }

    @Test
    void reachableLeavesOutWhatIsSealedOff() {
        assertThat(picks("reachable: false", SEALED)).anyMatch(spot -> spot.x() > 5);
        assertThat(picks("reachable: true", SEALED)).allMatch(spot -> spot.x() < 4);
    }

    @Test
    void lineOfSightFindsCover() {
        assertThat(picks("where: 'not line_of_sight(it, self)', samples: 256", box(2, -2, 3, 2)))
                .allMatch(spot -> spot.x() > 2 && Math.abs(spot.y()) <= spot.x());
    }

    @ParameterizedTest
    @ValueSource(strings = {"line_of_sight(it, foe)", "not line_of_sight(it, foe)"})
    void itFailsAndStoresNothingWhenNoSamplePasses(String test) {
        Actor actor = among().spawn(
                        "blackboard: {foe: {type: agent}, spot: {type: vector, value: null}}",
                        "tree: {pick_position: {variable: spot, where: '" + test + "'}}");

        assertThat(actor.results(1)).isEqualTo("F");
        assertThat(actor.variable("spot")).isEqualTo("null");
    }
}
