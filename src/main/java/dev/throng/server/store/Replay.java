package dev.throng.server.store;

import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.world.World;
import dev.throng.server.store.sql.Database;
import java.io.IOException;
import java.util.List;

/** Brings a world from a snapshot to a later tick, by the journal. */
final class Replay {
    private final Database database;
    private final long worldId;
    private final ReplayContext context;
    private final World world;
    private final SnapshotTables.Header start;
    private long seq;
    private int refused;

    Replay(Database database, long worldId, SnapshotTables.Header start, World world, ReplayContext context) {
        this.database = database;
        this.worldId = worldId;
        this.start = start;
        this.world = world;
        this.context = context;
        this.seq = start.journalSeq();
        context.supervisor().weigh(world);
    }

    /** Applies the commands that came before the tick after {@code tick}, and runs as far as the last of them. */
    void applyCommandsUpTo(long tick) throws IOException {
        for (List<JournalTables.Row> page = nextPage(); !page.isEmpty(); page = nextPage()) {
            for (JournalTables.Row row : page) {
                if (row.seq() != seq + 1) {
                    throw missingRow();
                }
                if (!row.isIntact()) {
                    throw new IOException("row " + row.seq() + " of the journal is damaged");
                }
                if (row.tick() > tick) {
                    return;
                }
                if (row.engineVersion() != World.ENGINE_VERSION) {
                    throw foreignJournal();
                }
                apply(row);
            }
        }
    }

    IOException missingRow() {
        return new IOException("row " + (seq + 1) + " of the journal is missing");
    }

    static IOException foreignJournal() {
        return new IOException("another release ran it past its last snapshot, and only that release's engine"
                + " can replay the journal; --throng.discard-journal=true opens it at the snapshot");
    }

    private List<JournalTables.Row> nextPage() {
        return database.read(sql -> JournalTables.page(sql, worldId, seq));
    }

    private void apply(JournalTables.Row row) {
        tickTo(row.tick());
        for (Command command : Codec.COMMANDS.decode(row.commands())) {
            context.supervisor().checkTime();
            Outcome outcome = world.apply(command, context.library(), context.supervisor());
            refused += outcome instanceof Outcome.Refused ? 1 : 0;
        }
        context.supervisor().weigh(world);
        seq = row.seq();
    }

    void tickTo(long tick) {
        while (world.tick() < tick) {
            context.supervisor().checkTime();
            world.tick(context.workers(), context.supervisor());
            context.supervisor().weigh(world);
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

    SnapshotTables.Header start() {
        return start;
    }

    /** Only commands that applied are journalled, so any that are refused now show that the replay went another way. */
    int refused() {
        return refused;
    }
}
