package dev.throng.engine.spec;

import dev.throng.engine.combat.projectile.Projectiles;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.team.Relation;
import dev.throng.engine.team.RelationRules;
import dev.throng.engine.team.Teams;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** How a world's document writes its teams' relations and its limit on projectiles. */
final class CombatReader {
    private static final Property<Relation> DEFAULT = Property.optional(
            "default",
            Relation.TYPE,
            "How it stands to the teams that no pair names. Of two defaults the friendlier holds.");
    private static final Map<Relation, Property<List<String>>> LISTS = new EnumMap<>(Map.of(
            Relation.ALLY, Property.optional("ally", Types.list(Teams.NAME), "Its allies."),
            Relation.NEUTRAL, Property.optional("neutral", Types.list(Teams.NAME), "The teams that it leaves alone."),
            Relation.HOSTILE, Property.optional("hostile", Types.list(Teams.NAME), "Its enemies.")));

    static final Property<Map<String, Fields>> TEAMS = Property.optional(
            "teams",
            Types.map(new Shape(LISTS.values()).with(DEFAULT).asFields("team")),
            "Relations, by team. They hold both ways, and teams are hostile unless these say otherwise.");
    static final Property<Integer> MAX_PROJECTILES = Property.of(
            "max_projectiles",
            Types.integer(0, Projectiles.LARGEST_MOST),
            String.valueOf(Projectiles.DEFAULT_MOST),
            "While this many are in the air, a shot fails.");

    private final Faults faults;
    private final Map<String, Relation> defaults = new TreeMap<>();
    private final Map<Set<String>, RelationRules.TeamPair> pairs = new LinkedHashMap<>();

    private CombatReader(Faults faults) {
        this.faults = faults;
    }

    static CombatSpec read(Fields world, Faults faults) {
        CombatReader reader = new CombatReader(faults);
        world.getOr(TEAMS, Map.of()).forEach(reader::readTeam);
        RelationRules rules = new RelationRules(reader.defaults, List.copyOf(reader.pairs.values()));
        if (rules.teamCount() > RelationRules.MOST_TEAMS) {
            faults.error(
                    world.placeOf(TEAMS),
                    rules.teamCount() + " teams are too many: relations can name " + RelationRules.MOST_TEAMS);
        }
        return new CombatSpec(rules, world.get(MAX_PROJECTILES));
    }

    private void readTeam(String team, Fields fields) {
        if (team.isBlank()) {
            faults.error(fields.place(), "a team needs a name");
        }
        if (fields.has(DEFAULT)) {
            defaults.put(team, fields.get(DEFAULT));
        }
        LISTS.forEach((relation, list) -> fields.getOr(list, List.of())
                .forEach(other -> readPair(new RelationRules.TeamPair(team, other, relation), fields.placeOf(list))));
    }

    private void readPair(RelationRules.TeamPair pair, Place place) {
        if (pair.team().equals(pair.other())) {
            if (pair.relation() != Relation.ALLY) {
                faults.error(place, RelationRules.ownAlly(pair.team()));
            }
            return;
        }
        RelationRules.TeamPair earlier = pairs.putIfAbsent(Set.of(pair.team(), pair.other()), pair);
        if (earlier != null && earlier.relation() != pair.relation()) {
            faults.error(
                    place,
                    Spelling.quote(earlier.team()) + " lists " + Spelling.quote(earlier.other()) + " as "
                            + earlier.relation().word() + ", so the two cannot also be "
                            + pair.relation().word() + "; a relation holds both ways");
        }
    }
}
