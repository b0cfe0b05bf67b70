package dev.throng.engine.combat;

import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.DormantAgents;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.BoxTree;
import dev.throng.engine.space.index.SpatialIndex;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;

/** The living whom some blasts may hit, numbered from 0: all the active, and the dormant near the blasts. */
final class BlastTargets implements BoxTree.Entries {
    /** Bodies that are equal in this are sheltered alike. */
    private static final Comparator<AgentType> BY_STATURE =
            Comparator.comparingDouble(AgentType::eyeHeight).thenComparingDouble(AgentType::headroom);

    private final Population population;
    private final SpatialIndex living;
    private final int[] entries;
    private final Map<AgentType, Integer> layers = new TreeMap<>(BY_STATURE);

    BlastTargets(Environment environment, List<Blast> blasts) {
        population = environment.population();
        living = environment.living();
        entries = IntStream.concat(IntStream.range(0, living.size()), dormantNear(blasts))
                .toArray();
        if (population.hasFloors()) {
            IntStream.range(0, size()).forEach(target -> layers.put(body(target), 0));
            int layer = 0;
            for (Map.Entry<AgentType, Integer> stature : layers.entrySet()) {
                stature.setValue(layer++);
            }
        }
    }

    private IntStream dormantNear(List<Blast> blasts) {
        DormantAgents dormant = population.dormant();
        IntStream.Builder near = IntStream.builder();
        if (dormant != null) {
            Envelope area = new Envelope();
            for (Blast blast : blasts) {
                area.expandToInclude(blast.x() - blast.radius(), blast.y() - blast.radius());
                area.expandToInclude(blast.x() + blast.radius(), blast.y() + blast.radius());
            }
            SpatialIndex.Search search = new SpatialIndex.Search() {
                @Override
                protected void found(int entry, double dx, double dy, double distanceSquared) {
                    near.add(entry);
                }
            };
            double radius = Vec.length(area.getWidth(), area.getHeight()) / 2;
            dormant.search(search, area.centre().x, area.centre().y, radius, SpatialIndex.NO_GROUP);
        }
        return near.build();
    }

    long ref(int target) {
        return living.key(entries[target]);
    }

    AgentType body(int target) {
        return population.type(ref(target));
    }

    @Override
    public int size() {
        return entries.length;
    }

    @Override
    public double x(int target) {
        return living.x(entries[target]);
    }

    @Override
    public double y(int target) {
        return living.y(entries[target]);
    }

    @Override
    public double z(int target) {
        return population.z(ref(target));
    }

    @Override
    public int layer(int target) {
        return layers.getOrDefault(body(target), 0);
    }

    @Override
    public int group(int target) {
        return living.group(entries[target]);
    }
}
