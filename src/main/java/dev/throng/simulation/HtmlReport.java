package dev.throng.simulation;

import static dev.throng.simulation.Html.each;
import static dev.throng.simulation.Html.escape;
import static dev.throng.simulation.Html.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One page with a simulation's results. It has no scripts and loads nothing. */
public final class HtmlReport {
    private static final int BINS = 50;
    private final Balance balance;
    private final Summary summary;
    private final TeamColours colours;

    private HtmlReport(Balance balance) {
        this.balance = balance;
        summary = balance.summary();
        colours = new TeamColours(summary.teams().keySet());
    }

    public static String of(Balance balance) {
        return Html.page("report.html", new HtmlReport(balance)::part);
    }

    private String part(String name) {
        return switch (name) {
            case "world" -> escape(summary.world());
            case "headline" -> Figures.headline(summary);
            case "warnings" -> each(summary.warnings(), warning -> "<p class=\"warning\">" + escape(warning) + "</p>");
            case "rates" -> each(summary.teams().entrySet(), team -> rate(team.getKey(), team.getValue()));
            case "teams" -> table(Figures.teamTable(summary));
            case "draws" -> Figures.draws(summary);
            case "times" -> Figures.timeToVictory(summary);
            case "legend" -> each(summary.teams().keySet(), team -> "<span>" + colours.swatch(team) + "</span>");
            case "histogram" -> histogram();
            case "timeline" -> timeline();
            case "archetypes" -> table(Figures.archetypeTable(summary));
            case "idle" -> idleNodes();
            case "replays" -> table(replays());
            default -> throw new IllegalStateException("the page has an unknown slot: " + name);
        };
    }

    private String rate(String name, Summary.Team team) {
        return """
                <div class="rate"><span>%s</span><div class="track"><div class="bar" style="width:%s;background:%s"></div>\
                <div class="whisker" style="left:%s;width:%s"></div></div><b>%s</b></div>""".formatted(
                        colours.swatch(name),
                        Figures.percent(team.winRate()),
                        colours.of(name),
                        Figures.percent(team.interval().low()),
                        Figures.percent(team.interval().high() - team.interval().low()),
                        Figures.percent(team.winRate()));
    }

    private String histogram() {
        Summary.Times times = summary.timeToVictory();
        if (times == null) {
            return "";
        }
        double width = Plot.roundStep(times.max() / BINS);
        NavigableMap<Integer, NavigableMap<String, Integer>> bins = new TreeMap<>();
        for (Run run : balance.runs()) {
            for (String winner : run.winners()) {
                bins.computeIfAbsent((int) (run.seconds() / width), unused -> new TreeMap<>())
                        .merge(winner, 1, Integer::sum);
            }
        }
        int tallest = bins.values().stream()
                .mapToInt(wins ->
                        wins.values().stream().mapToInt(Integer::intValue).sum())
                .max()
                .orElse(1);
        Plot plot = new Plot("Wins by the time that they took", (bins.lastKey() + 1) * width, tallest);
        bins.forEach((bin, wins) -> {
            int stacked = 0;
            for (Map.Entry<String, Integer> team : wins.entrySet()) {
                plot.bar(
                        bin * width,
                        (bin + 1) * width,
                        stacked,
                        team.getValue(),
                        colours.of(team.getKey()),
                        escape(team.getKey()) + ": " + team.getValue());
                stacked += team.getValue();
            }
        });
        return plot.toSvg();
    }

    private String timeline() {
        Timeline timeline = balance.timeline();
        double most = timeline.living().values().stream()
                .flatMap(List::stream)
                .mapToDouble(Double::doubleValue)
                .max()
                .orElse(1);
        Plot plot = new Plot("Living agents over time", timeline.seconds(), most);
        timeline.living().forEach((team, counts) -> plot.line(counts, timeline.seconds(), colours.of(team)));
        return plot.toSvg();
    }

    private String idleNodes() {
        Map<String, List<IdleNode>> byArchetype = summary.neverRan().stream()
                .collect(Collectors.groupingBy(IdleNode::archetype, TreeMap::new, Collectors.toList()));
        return byArchetype.isEmpty()
                ? "<p>Every node ran at least once.</p>"
                : each(
                        byArchetype.entrySet(),
                        nodes -> "<h3>%s</h3><ul>%s</ul>"
                                .formatted(escape(nodes.getKey()), each(nodes.getValue(), HtmlReport::idleNode)));
    }

    private static String idleNode(IdleNode node) {
        return "<li style=\"padding-left:%dem\"><code><b>%s</b> %s</code> <i>%s</i><small>%s, line %d</small></li>"
                .formatted(
                        node.depth(),
                        node.type(),
                        escape(Objects.requireNonNullElse(node.detail(), "")),
                        escape(Objects.requireNonNullElse(node.name(), "")),
                        escape(node.definedIn()),
                        node.line());
    }

    private List<List<String>> replays() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Run", "Seed", "Ticks", "Time", "Left standing"));
        for (String team : summary.teams().keySet()) {
            List<Run> won = balance.runs().stream()
                    .filter(run -> run.winners().contains(team))
                    .toList();
            Comparator<Run> byMargin =
                    Comparator.comparingInt(run -> run.survivors().getOrDefault(team, 0));
            won.stream().max(byMargin).ifPresent(run -> rows.add(replay("Clearest win for " + team, run)));
            won.stream().min(byMargin).ifPresent(run -> rows.add(replay("Closest win for " + team, run)));
        }
        balance.runs().stream().filter(Run::isDraw).findFirst().ifPresent(run -> rows.add(replay("First draw", run)));
        return rows;
    }

    private static List<String> replay(String title, Run run) {
        int standing =
                run.survivors().values().stream().mapToInt(Integer::intValue).sum();
        return List.of(
                title,
                String.valueOf(run.seed()),
                String.valueOf(run.ticks()),
                Figures.seconds(run.seconds()),
                String.valueOf(standing));
    }
}
