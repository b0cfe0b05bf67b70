package dev.throng.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.security.Role;
import dev.throng.server.store.TestPostgres;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MemberTableTest {
    @Test
    void aMemberThatIsLeavingExpelsOthersOnlyIfOneStays() throws IOException {
        StoreSettings settings = new StoreSettings(TestPostgres.shared().newDatabase(), null, null);
        try (Database database = Database.open(settings, true)) {
            MemberTable leaver = new MemberTable(database);
            leaver.register("a:1", "http://a", Map.of(), 1);
            new MemberTable(database).register("b:1", "http://b", Map.of(), 1);
            new MemberTable(database).register("c:1", "http://c", Map.of(), 1);
            leaver.beginLeaving();

            assertThat(leaver.expel(row -> row.name().equals("c:1"))).isTrue();
            assertThat(leaver.expel(row -> row.name().equals("b:1"))).isFalse();

            assertThat(leaver.rows()).map(MemberTable.Row::name).containsExactly("a:1", "b:1");
        }
    }

    @Test
    void aServerWithOtherTokensIsRefusedEvenIfTheMembersLookedDeadWhenItCame() throws IOException {
        StoreSettings settings = new StoreSettings(TestPostgres.shared().newDatabase(), null, null);
        try (Database database = Database.open(settings, true)) {
            MemberTable running = new MemberTable(database);
            running.register("a:1", "http://a", Map.of(Role.ADMIN, "one"), 1);
            database.write(sql -> sql.update("UPDATE member SET seen_at = seen_at - interval '1 minute'"));
            List<MemberTable.Row> silent = running.rows();
            MemberTable newcomer = new MemberTable(database);
            newcomer.register("b:1", "http://b", Map.of(Role.ADMIN, "two"), 1);

            assertThat(newcomer.seedsAmong(silent)).isEmpty();
            assertThat(running.seedsAmong(silent)).containsExactly("a:1");

            running.beat(true, 0);
            assertThatThrownBy(() -> newcomer.seedsAmong(running.rows()))
                    .hasMessageContaining("The member a:1 has other tokens");
            assertThat(running.rows()).map(MemberTable.Row::name).containsExactly("a:1");
        }
    }
}
