package dev.throng.server.store;

import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.world.Workers;
import dev.throng.engine.world.World;
import java.io.IOException;
import java.util.List;

/** Brings a world from a snapshot to a later tick, by the journal. */
final class Replay {
    private final Database database;
    private final long worldId;
    private final Workers workers;
    private final World world;
    private final SnapshotTables.Header start;
    private long seq;
    private boolean otherEngine;
    private int refused;

    Replay(Database database, long worldId, SnapshotTables.Header start, World world, Workers workers) {
        this.database = database;
        this.worldId = worldId;
        this.start = start;
        this.world = world;
        this.workers = workers;
        this.seq = start.journalSeq();
        this.otherEngine = start.engineVersion() != World.ENGINE_VERSION;
    }

    /** Runs to {@code tick}, and applies the commands that came after it and before the next. */
    void runTo(long tick) throws IOException {
        for (List<JournalTables.Row> page = nextPage(); !page.isEmpty(); page = nextPage()) {
            for (JournalTables.Row row : page) {
                if (row.seq() != seq + 1) {
                    throw new IOException("row " + (seq + 1) + " of the journal is missing");
                }
                if (row.tick() > tick) {
                    tickTo(tick);
                    return;
                }
                apply(row);
            }
        }
        tickTo(tick);
    }

    private List<JournalTables.Row> nextPage() {
        return database.read(sql -> JournalTables.page(sql, worldId, seq));
    }

    private void apply(JournalTables.Row row) {
        tickTo(row.tick());
        for (Command command : Codec.COMMANDS.decode(row.commands())) {
            refused += world.apply(command) instanceof Outcome.Refused ? 1 : 0;
        }
        otherEngine |= row.engineVersion() != World.ENGINE_VERSION;
        seq = row.seq();
    }

    private void tickTo(long tick) {
        while (world.tick() < tick) {
            world.tick(workers);
        }
    }

    World world() {
        return world;
    }

    long seq() {
        return seq;
    }

    /** Whether anything followed the snapshot. */
    boolean moved() {
        return seq > start.journalSeq() || world.tick() > start.tick();
    }

    /** Whether another version of the engine wrote the snapshot or part of the journal. */
    boolean crossedEngines() {
        return otherEngine;
    }

    /** Only commands that applied are journalled, so any that are refused now show that the replay went another way. */
    int refused() {
        return refused;
    }
}
