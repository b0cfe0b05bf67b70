package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Divides the zones that volumes fall on into new ones, and leaves all others as they are. Used once. */
final class ZoneSplitter {
    /** Ground of an old zone under some volumes. Until {@link #split}, a marked piece's zone is the complement of its label. */
    private record Label(int oldZone, Zones.Ground ground) {}

    private final Zones old;
    private final Subdivision pieces;
    private final Triangles mesh;
    private final List<Label> labels = new ArrayList<>();
    private final IntArrayList seeds = new IntArrayList();
    private final IntArrayList renumbered = new IntArrayList();

    // What the current volume does to ground, and what it has made of each zone or label so far.
    private UnaryOperator<Zones.Ground> covering = UnaryOperator.identity();
    private Map<Integer, Integer> covered = new HashMap<>();

    ZoneSplitter(Zones old, Subdivision pieces) {
        this.old = old;
        this.pieces = pieces;
        mesh = pieces.mesh;
    }

    /** Volumes must come in the order of their numbers. */
    void beginVolume(Volume volume, int number) {
        covering = ground -> volume.blocks() ? ground.blockedBy(number) : ground.costing(volume.cost());
        covered = new HashMap<>();
    }

    /** Says that a piece lies in the current volume. */
    void mark(int piece) {
        if (mesh.zone(piece) >= 0) {
            seeds.add(piece);
        }
        pieces.setZone(piece, covered.computeIfAbsent(mesh.zone(piece), zone -> {
            labels.add(new Label(
                    labelOf(zone).oldZone(), covering.apply(labelOf(zone).ground())));
            return ~(labels.size() - 1);
        }));
    }

    /** The new zones are numbered after the old ones, of which those that were divided stay, with no triangles. */
    Zones split() {
        List<Label> added = new ArrayList<>();
        BitSet divided = new BitSet();
        for (int i = 0; i < seeds.size(); i++) {
            int zone = mesh.zone(seeds.get(i));
            if (zone < old.count()) {
                divided.set(labelOf(zone).oldZone());
                flood(seeds.get(i), old.count() + added.size());
                added.add(labelOf(zone));
            }
        }
        LongStream kept =
                old.borders().filter(pair -> !divided.get(Zones.firstOf(pair)) && !divided.get(Zones.secondOf(pair)));
        IntStream changed = IntStream.of(renumbered.toArray());
        return old.with(
                added.stream().map(Label::ground).toList(),
                LongStream.concat(kept, Zones.bordersOf(mesh, changed)).toArray());
    }

    /** Renumbers a joined patch of one label, and notes the other patches of its old zone that it meets. */
    private void flood(int first, int number) {
        int zone = mesh.zone(first);
        int oldZone = labelOf(zone).oldZone();
        int taken = renumbered.size();
        renumber(first, number);
        while (taken < renumbered.size()) {
            int piece = renumbered.get(taken++);
            for (int edge = 3 * piece; edge < 3 * piece + 3; edge++) {
                int neighbour = mesh.twin(edge) == NONE ? piece : mesh.twin(edge) / 3;
                if (mesh.zone(neighbour) == zone) {
                    renumber(neighbour, number);
                } else if (mesh.zone(neighbour) == oldZone) {
                    seeds.add(neighbour);
                }
            }
        }
    }

    private void renumber(int piece, int zone) {
        pieces.setZone(piece, zone);
        renumbered.add(piece);
    }

    private Label labelOf(int zone) {
        return zone < 0 ? labels.get(~zone) : new Label(zone, old.ground(zone));
    }
}
