package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.view.Circle;
import dev.throng.engine.view.WorldQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewSweepTest {
    @ParameterizedTest
    @ValueSource(strings = {"seed: 1", "dormancy: {distance: 20}"})
    void eachCircleHasWhatReadingEverybodyWouldFindInIt(String world) {
        Arena arena = new Arena(world);
        arena.define("walker", "{tree: wander}");
        arena.define("player", "{}");
        arena.spawn("walker", 0, 0, "count: 5000, spread: 200");
        long corpse = arena.spawn("player", 3, 4, "hp: 0");
        long player = arena.spawn("player", 0, 0, "");
        arena.tick(3, new Workers(ForkJoinPool.commonPool(), 3));
        arena.must("op: update, position: {x: -50, y: 9}, agent: " + player);
        arena.must("op: despawn, agent: 7");
        Random random = new Random(1);
        List<Circle> circles = new ArrayList<>(
                List.of(new Circle(Vec.ZERO, 5), new Circle(Vec.ZERO, 1e300), new Circle(new Vec(1e7, -1e7), 1)));
        while (circles.size() < 60) {
            Vec center = new Vec(random.nextDouble(-200, 200), random.nextDouble(-200, 200));
            circles.add(new Circle(center, Math.exp(random.nextDouble(-1, 4))));
        }
        WorldQueries query = arena.world().query();

        List<List<AgentView>> seen = query.briefsIn(circles, Long.MAX_VALUE);

        long total = seen.stream().mapToLong(List::size).sum();
        assertThat(query.briefsIn(circles, total)).isEqualTo(seen);
        assertThat(query.briefsIn(circles, total - 1)).isEmpty();
        assertThat(query.countsIn(circles))
                .containsExactly(seen.stream().mapToInt(List::size).toArray());

        List<AgentView> everybody = new ArrayList<>();
        for (long id : query.ids()) {
            everybody.add(query.brief(id));
        }
        assertThat(seen.get(0)).extracting(AgentView::id).contains(corpse);
        for (int i = 0; i < circles.size(); i++) {
            Circle circle = circles.get(i);
            assertThat(seen.get(i))
                    .isEqualTo(everybody.stream()
                            .filter(agent -> agent.position().distanceTo(circle.center()) <= circle.radius())
                            .toList());
        }
    }
}
