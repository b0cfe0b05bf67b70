package dev.throng.server.cluster;

import dev.throng.server.security.Hmac;
import dev.throng.server.security.Role;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.Member;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.Sql;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** The store's list of members, through which they find each other, and this server's row in it. Thread-safe. */
final class MemberTable {
    /** {@code silence} is the time since its last heartbeat, by the database's clock. */
    record Row(
            long id,
            String name,
            String url,
            String tokensDigest,
            boolean joined,
            long usedBytes,
            long limitBytes,
            Duration silence) {
        boolean isFresh() {
            return silence.compareTo(FRESH_FOR) < 0;
        }
    }

    private static final Duration FRESH_FOR = Duration.ofSeconds(5);

    private final Database database;
    private final String secret;
    private volatile long self;
    private volatile String digest = "";
    private volatile boolean leaving;

    MemberTable(Database database) {
        this.database = database;
        secret = database.read(
                sql -> Objects.requireNonNull(sql.queryForObject("SELECT secret FROM cluster", String.class)));
    }

    String secret() {
        return secret;
    }

    /** Oldest first. */
    List<Row> rows() {
        return database.read(MemberTable::rows);
    }

    private static List<Row> rows(Sql sql) {
        return sql.query(
                "SELECT id, name, url, tokens_digest, joined, used_bytes, limit_bytes,"
                        + " EXTRACT(EPOCH FROM clock_timestamp() - seen_at) * 1000 FROM member ORDER BY id",
                (row, index) -> new Row(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        row.getString(4),
                        row.getBoolean(5),
                        row.getLong(6),
                        row.getLong(7),
                        Duration.ofMillis((long) row.getDouble(8))));
    }

    /** Takes the place of this server's last run, which cannot be alive because this one has its port. */
    Member register(String name, String url, Map<Role, String> tokens, long limitBytes) {
        digest = Hmac.of(secret, "tokens " + new TreeMap<>(tokens));
        self = inTurn((sql, rows) -> {
            rows.stream().filter(row -> !row.name().equals(name)).forEach(this::refuseOtherTokens);
            sql.update("DELETE FROM member WHERE name = ?", name);
            return sql.number(
                    "INSERT INTO member (name, url, tokens_digest, limit_bytes) VALUES (?, ?, ?, ?) RETURNING id",
                    name,
                    url,
                    digest,
                    limitBytes);
        });
        return new Member(self, name);
    }

    /**
     * Those of {@code others} that this server may ask to take it in. Just after the store was down, all look dead, so
     * one with other tokens may only show itself to be alive after {@link #register}.
     */
    List<String> seedsAmong(List<Row> others) {
        try {
            others.forEach(this::refuseOtherTokens);
        } catch (StartupException e) {
            leave();
            throw e;
        }
        return others.stream()
                .filter(row -> row.tokensDigest().equals(digest))
                .map(Row::name)
                .toList();
    }

    private void refuseOtherTokens(Row other) {
        if (other.isFresh() && !other.tokensDigest().equals(digest)) {
            throw new StartupException(
                    "The member " + other.name() + " has other tokens than this server.",
                    "Give every member the same throng.tokens.*.");
        }
    }

    /** False once this server has been expelled. */
    boolean beat(boolean joined, long usedBytes) {
        return database.writeAndGet(sql -> sql.update(
                        "UPDATE member SET seen_at = clock_timestamp(), joined = joined OR ?, used_bytes = ? WHERE id = ?",
                        joined,
                        usedBytes,
                        self))
                == 1;
    }

    /** Whether this server is to start a new cluster, because none is running and no other server came first. */
    boolean found() {
        return inTurn((sql, rows) -> {
            boolean founds = hasSelf(rows)
                    && rows.stream()
                            .noneMatch(row -> row.id() != self && row.isFresh() && (row.joined() || row.id() < self));
            if (founds) {
                delete(sql, rows, row -> !row.isFresh());
                sql.update("UPDATE member SET joined = TRUE WHERE id = ?", self);
            }
            return founds;
        });
    }

    /**
     * Takes these members' worlds from them. It gives false instead if this server has been expelled first, or is
     * leaving and would leave nobody behind.
     */
    boolean expel(Predicate<Row> unwanted) {
        return inTurn((sql, rows) -> {
            boolean anotherStays = rows.stream().anyMatch(row -> row.id() != self && !unwanted.test(row));
            boolean expels = hasSelf(rows) && (!leaving || anotherStays);
            if (expels) {
                delete(sql, rows, unwanted);
            }
            return expels;
        });
    }

    /** From now on it is no fault that this server is not a member. */
    void beginLeaving() {
        leaving = true;
    }

    boolean isLeaving() {
        return leaving;
    }

    void leave() {
        inTurn((sql, rows) -> sql.update("DELETE FROM member WHERE id = ?", self));
    }

    private boolean hasSelf(List<Row> rows) {
        return rows.stream().anyMatch(row -> row.id() == self);
    }

    private void delete(Sql sql, List<Row> rows, Predicate<Row> unwanted) {
        rows.stream()
                .filter(row -> row.id() != self && unwanted.test(row))
                .forEach(row -> sql.update("DELETE FROM member WHERE id = ?", row.id()));
    }

    /** A member's worlds lose their owner with its row. Those that were not durable go, and the others are fenced. */
    private <T> T inTurn(BiFunction<Sql, List<Row>, T> change) {
        return database.writeAndGet(sql -> {
            sql.queryForList("SELECT 1 FROM cluster FOR UPDATE", Integer.class);
            List<Row> before = rows(sql);
            T result = change.apply(sql, before);
            sql.update("DELETE FROM world WHERE member_id IS NULL AND NOT durable");
            sql.update("UPDATE world SET epoch = epoch + 1 WHERE member_id IS NULL");
            return result;
        });
    }
}
