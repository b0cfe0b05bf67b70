package dev.throng.simulation;

import dev.throng.engine.document.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One page with a simulation's results. It has no scripts and loads nothing. */
public final class HtmlReport {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final int BINS = 50;
    private static final List<String> COLOUR_NAMES =
            List.of("blue", "orange", "green", "purple", "red", "teal", "yellow", "pink");
    private static final List<String> COLOURS =
            List.of("#3b82d6", "#e8883a", "#3aa66b", "#9066d0", "#dd524c", "#27a5b0", "#c9a51e", "#d865a6");

    private final Balance balance;
    private final Summary summary;
    private final Map<String, String> colours = new HashMap<>();

    private HtmlReport(Balance balance) {
        this.balance = balance;
        summary = balance.summary();
        // A team that is named after a colour gets it.
        Deque<String> free = new ArrayDeque<>(COLOURS);
        for (String team : summary.teams().keySet()) {
            int named = COLOUR_NAMES.indexOf(Spelling.keyword(team));
            if (named >= 0 && free.remove(COLOURS.get(named))) {
                colours.put(team, COLOURS.get(named));
            }
        }
        for (String team : summary.teams().keySet()) {
            colours.computeIfAbsent(
                    team, unused -> free.isEmpty() ? COLOURS.get(colours.size() % COLOURS.size()) : free.remove());
        }
    }

    public static String of(Balance balance) {
        HtmlReport report = new HtmlReport(balance);
        return SLOT.matcher(template()).replaceAll(slot -> Matcher.quoteReplacement(report.part(slot.group(1))));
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
            case "legend" -> each(summary.teams().keySet(), team -> "<span>" + swatch(team) + "</span>");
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
                        swatch(name),
                        Figures.percent(team.winRate()),
                        colour(name),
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
            if (run.winner() != null) {
                bins.computeIfAbsent((int) (run.seconds() / width), unused -> new TreeMap<>())
                        .merge(run.winner(), 1, Integer::sum);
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
                        colour(team.getKey()),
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
        timeline.living().forEach((team, counts) -> plot.line(counts, timeline.seconds(), colour(team)));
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
                    .filter(run -> team.equals(run.winner()))
                    .toList();
            Comparator<Run> byMargin =
                    Comparator.comparingInt(run -> run.survivors().getOrDefault(team, 0));
            won.stream().max(byMargin).ifPresent(run -> rows.add(replay("Clearest win for " + team, run)));
            won.stream().min(byMargin).ifPresent(run -> rows.add(replay("Closest win for " + team, run)));
        }
        balance.runs().stream()
                .filter(run -> run.winner() == null)
                .findFirst()
                .ifPresent(run -> rows.add(replay("First draw", run)));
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

    private String swatch(String team) {
        return "<span class=\"swatch\" style=\"background:" + colour(team) + "\"></span>" + escape(team);
    }

    private String colour(String team) {
        return Objects.requireNonNull(colours.get(team));
    }

    private static String table(List<List<String>> rows) {
        return "<div class=\"scroll\"><table><tr>" + each(rows.get(0), cell -> "<th>" + cell + "</th>") + "</tr>"
                + each(
                        rows.subList(1, rows.size()),
                        row -> "<tr>" + each(row, cell -> "<td>" + escape(cell) + "</td>") + "</tr>")
                + "</table></div>";
    }

    private static <T> String each(Collection<T> items, Function<T, String> html) {
        return items.stream().map(html).collect(Collectors.joining());
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String template() {
        try (InputStream page = HtmlReport.class.getResourceAsStream("report.html")) {
            return new String(page.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
