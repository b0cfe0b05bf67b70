package dev.throng.engine.team;

import static dev.throng.engine.team.Relation.ALLY;
import static dev.throng.engine.team.Relation.HOSTILE;
import static dev.throng.engine.team.Relation.NEUTRAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.memory.HeldValues;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RelationsTableTest {
    private final Teams teams = new Teams(new HeldValues());
    private final Relations relations = teams.relations();

    @Test
    void aPairWinsOverADefaultAndTheFriendlierOfTwoDefaults() {
        relations.add(new RelationRules(
                Map.of("town", NEUTRAL, "monks", ALLY), List.of(new RelationRules.TeamPair("orcs", "monks", HOSTILE))));

        assertThat(relations.between("orcs", "elves")).isEqualTo(HOSTILE);
        assertThat(relations.between("elves", "elves")).isEqualTo(ALLY);
        assertThat(relations.between("orcs", "town")).isEqualTo(NEUTRAL);
        assertThat(relations.between("town", "monks")).isEqualTo(ALLY);
        assertThat(relations.between("monks", "orcs")).isEqualTo(HOSTILE);
    }

    @Test
    void aNumberThatIsUsedAgainTakesItsNewTeamsRelations() {
        int orcs = teams.number("orcs");
        int town = teams.number("town");
        teams.join(orcs);
        teams.join(town);
        relations.set("town", "orcs", NEUTRAL);
        assertThat(relations.between(orcs, town)).isEqualTo(NEUTRAL);

        teams.leave(town);

        assertThat(teams.number("elves")).isEqualTo(town);
        assertThat(relations.between(orcs, town)).isEqualTo(HOSTILE);
        assertThat(relations.between(orcs, teams.number("town"))).isEqualTo(NEUTRAL);
    }
}
