package dev.throng.simulation;

import dev.throng.engine.document.Spelling;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The colour of each team on a page. */
final class TeamColours {
    private static final List<String> COLOUR_NAMES =
            List.of("blue", "orange", "green", "purple", "red", "teal", "yellow", "pink");
    private static final List<String> COLOURS =
            List.of("#3b82d6", "#e8883a", "#3aa66b", "#9066d0", "#dd524c", "#27a5b0", "#c9a51e", "#d865a6");

    private final Map<String, String> colours = new HashMap<>();

    TeamColours(Collection<String> teams) {
        // A team that is named after a colour gets it.
        Deque<String> free = new ArrayDeque<>(COLOURS);
        for (String team : teams) {
            int named = COLOUR_NAMES.indexOf(Spelling.keyword(team));
            if (named >= 0 && free.remove(COLOURS.get(named))) {
                colours.put(team, COLOURS.get(named));
            }
        }
        for (String team : teams) {
            colours.computeIfAbsent(
                    team, unused -> free.isEmpty() ? COLOURS.get(colours.size() % COLOURS.size()) : free.remove());
        }
    }

    String swatch(String team) {
        return "<span class=\"swatch\" style=\"background:" + of(team) + "\"></span>" + Html.escape(team);
    }

    String of(String team) {
        return Objects.requireNonNull(colours.get(team));
    }
}
