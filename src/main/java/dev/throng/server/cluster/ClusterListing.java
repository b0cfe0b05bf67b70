package dev.throng.server.cluster;

import dev.throng.server.store.WorldTable;
import dev.throng.server.store.sql.Database;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The members and the worlds, as the store last listed them. */
record ClusterListing(List<MemberTable.Row> members, List<WorldTable.Entry> worlds) {
    static ClusterListing read(MemberTable members, Database database) {
        return new ClusterListing(members.rows(), database.read(WorldTable::all));
    }

    /** Whether a member has the memory for those of a shard's worlds that it does not run yet. */
    boolean hasMemory(String member, String shard) {
        return members.stream().filter(row -> row.name().equals(member)).allMatch(row -> {
            long bytes = worlds.stream()
                    .filter(world -> world.durable()
                            && world.member() != row.id()
                            && WorldShards.shardOf(world.label().name()).equals(shard))
                    .mapToLong(WorldTable.Entry::heapBytes)
                    .sum();
            return Ownership.fits(bytes, row.usedBytes(), row.limitBytes());
        });
    }

    /** The durable worlds that no member runs. */
    List<String> waiting() {
        return worlds.stream()
                .filter(world -> world.durable() && world.member() == 0)
                .map(world -> world.label().name())
                .toList();
    }

    @Nullable
    String nameOf(long member) {
        return members.stream()
                .filter(row -> row.id() == member)
                .map(MemberTable.Row::name)
                .findAny()
                .orElse(null);
    }
}
