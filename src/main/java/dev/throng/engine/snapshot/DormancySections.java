package dev.throng.engine.snapshot;

import dev.throng.engine.agent.DormancyRules;
import dev.throng.engine.agent.DormantAgents;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A world's rules for dormancy, which come before its agents, and who of them is awake. Other worlds have neither. */
public final class DormancySections {
    public static final SectionType RULES = SectionType.optional("dormancy", 1);
    public static final SectionType AWAKE = SectionType.optional("awake", 1);

    private DormancySections() {}

    public static @Nullable SavedSection saveRules(@Nullable DormantAgents dormant) {
        if (dormant == null) {
            return null;
        }
        DormancyRules rules = dormant.rules();
        return new SavedSection(RULES, out -> {
            out.putDouble(rules.distance());
            out.putDouble(rules.wakeFor());
        });
    }

    public static @Nullable SavedSection saveAwake(@Nullable DormantAgents dormant) {
        if (dormant == null) {
            return null;
        }
        long[] refs = dormant.awakeRefs();
        long[] ticksLeft = Arrays.stream(refs)
                .map(ref -> Math.max(0, dormant.ticksLeft(ref)))
                .toArray();
        return new SavedSection(AWAKE, out -> {
            out.putLongs(Arrays.stream(refs).map(Refs::id).toArray());
            out.putLongs(ticksLeft);
        });
    }

    public static @Nullable DormancyRules readRules(SectionReader sections) throws IOException {
        if (!sections.enter(RULES)) {
            return null;
        }
        double distance = sections.decoder().getDouble();
        if (!(distance >= DormancyRules.LEAST_DISTANCE && distance <= DormancyRules.MOST_DISTANCE)) {
            throw Decoder.damaged("its distance for dormancy is out of range");
        }
        return new DormancyRules(distance, sections.decoder().getDouble());
    }

    /** All whom it does not list are asleep. */
    public static void readAwake(SectionReader sections, Population population) throws IOException {
        DormantAgents dormant = population.dormant();
        if (dormant == null || !sections.enter(AWAKE)) {
            return;
        }
        long[] ids = sections.decoder().getLongs();
        long[] ticksLeft = sections.decoder().getLongs();
        population.roster().stream().forEach(ref -> {
            int position = Arrays.binarySearch(ids, Refs.id(ref));
            if (position < 0) {
                dormant.add(ref);
            } else {
                dormant.wakeFor(ref, ticksLeft[position]);
            }
        });
        dormant.commit(ref -> {});
        sections.decoder().reserve(dormant.estimatedBytes());
    }
}
