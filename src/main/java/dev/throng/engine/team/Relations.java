package dev.throng.engine.team;

import dev.throng.engine.memory.HeldValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The one table that says who is hostile, neutral or allied. It changes only between ticks. */
public final class Relations {

    /** A team that the rules name. */
    private final class Side {
        final int index;
        final IntPredicate notHostile = team -> toward(sideOf(team)) != Relation.HOSTILE;
        Relation byDefault = Relation.HOSTILE;

        /** By the other side's index. */
        @Nullable
        Relation[] pairs = {};

        Side(int index) {
            this.index = index;
        }

        Relation toward(Side other) {
            Relation named = other.index < pairs.length ? pairs[other.index] : null;
            return named != null ? named : byDefault.orFriendlier(other.byDefault);
        }

        void pairWith(Side other, Relation relation) {
            if (other.index >= pairs.length) {
                pairs = Arrays.copyOf(pairs, other.index + 1);
            }
            pairs[other.index] = relation;
        }
    }

    private final Teams teams;
    private final HeldValues values;
    private final Map<String, Side> sides = new HashMap<>();
    private final Side unnamed = new Side(0);
    private @Nullable Side[] byTeam = {};

    Relations(Teams teams, HeldValues values) {
        this.teams = teams;
        this.values = values;
    }

    /** How many teams the rules name. */
    public int size() {
        return sides.size();
    }

    /** Whether every two teams are hostile, because no rule has been given. */
    public boolean isEmpty() {
        return sides.isEmpty();
    }

    /** Takes the teams' numbers. */
    public Relation between(int team, int other) {
        if (team == other) {
            return Relation.ALLY;
        }
        return isEmpty() ? Relation.HOSTILE : sideOf(team).toward(sideOf(other));
    }

    public Relation between(String team, String other) {
        return team.equals(other) ? Relation.ALLY : sideOf(team).toward(sideOf(other));
    }

    /** The other teams that a search for a team's hostiles passes over; null if there can be none. */
    public @Nullable IntPredicate notHostileTo(int team) {
        return isEmpty() ? null : sideOf(team).notHostile;
    }

    /** For a team that may have no members. */
    public @Nullable IntPredicate notHostileTo(String team) {
        return isEmpty() ? null : sideOf(team).notHostile;
    }

    public boolean hasRoomFor(String team, String other) {
        return sides.size() + (sides.containsKey(team) ? 0 : 1) + (sides.containsKey(other) ? 0 : 1)
                <= RelationRules.MOST_TEAMS;
    }

    public void set(String team, String other, Relation relation) {
        Side first = enrol(team);
        Side second = enrol(other);
        first.pairWith(second, relation);
        second.pairWith(first, relation);
    }

    public void add(RelationRules rules) {
        rules.defaults().forEach((team, relation) -> enrol(team).byDefault = relation);
        rules.pairs().forEach(pair -> set(pair.team(), pair.other(), pair.relation()));
    }

    /** With a default for every team that it names, and in the order of the names, so that equal tables are equal. */
    public RelationRules rules() {
        NavigableMap<String, Side> sorted = new TreeMap<>(sides);
        Map<String, Relation> defaults = new TreeMap<>();
        List<RelationRules.TeamPair> pairs = new ArrayList<>();
        sorted.forEach((team, side) -> {
            defaults.put(team, side.byDefault);
            sorted.tailMap(team, false).forEach((other, far) -> {
                Relation named = far.index < side.pairs.length ? side.pairs[far.index] : null;
                if (named != null) {
                    pairs.add(new RelationRules.TeamPair(team, other, named));
                }
            });
        });
        return new RelationRules(defaults, pairs);
    }

    /** A team has been given this number. */
    void numbered(String team, int number) {
        Side side = sides.get(team);
        if (side != null && number >= byTeam.length) {
            byTeam = Arrays.copyOf(byTeam, 2 * number + 1);
        }
        if (number < byTeam.length) {
            byTeam[number] = side;
        }
    }

    private Side enrol(String team) {
        Side side = sides.get(team);
        if (side == null) {
            side = new Side(sides.size() + 1);
            sides.put(team, side);
            values.hold(team);
            if (teams.has(team)) {
                numbered(team, teams.find(team));
            }
        }
        return side;
    }

    private Side sideOf(String team) {
        return sides.getOrDefault(team, unnamed);
    }

    private Side sideOf(int team) {
        Side side = team < byTeam.length ? byTeam[team] : null;
        return side == null ? unnamed : side;
    }
}
