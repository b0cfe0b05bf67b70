package dev.throng.simulation;

import dev.throng.engine.document.Types;
import java.util.List;
import java.util.Locale;

/** An SVG plot with two axes that start at zero. Shapes are given in the axes' units. */
final class Plot {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 260;
    private static final int LEFT = 44;
    private static final int RIGHT = 18;
    private static final int TOP = 12;
    private static final int BOTTOM = 28;
    private static final int GRID_LINES = 5;
    private static final int MOST_LABELS = 10;

    private final StringBuilder svg = new StringBuilder();
    private final double right;
    private final double top;

    /** The x axis is in seconds, and the y axis counts something. */
    Plot(String title, double seconds, double count) {
        double across = roundStep(seconds / GRID_LINES);
        double up = Math.max(1, roundStep(count / GRID_LINES));
        right = Math.max(1, Math.ceil(seconds / across)) * across;
        top = Math.max(1, Math.ceil(count / up)) * up;
        add("<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">", WIDTH, HEIGHT, title);
        for (int i = 0; i <= Math.round(top / up); i++) {
            gridLine(i * up, label(i * up));
        }
        for (int i = 0; i <= Math.round(right / across); i++) {
            labelBelow(i * across, label(i * across) + " s");
        }
    }

    /** The x axis has these labels, at 0.5, 1.5 and so on, and the y axis is a rate from 0 to 1. The title is HTML. */
    Plot(String title, List<String> labels) {
        right = labels.size();
        top = 1;
        add("<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">", WIDTH, HEIGHT, title);
        for (int percent = 0; percent <= 100; percent += 25) {
            gridLine(percent / 100.0, percent + "%");
        }
        for (int i = 0; i < labels.size(); i += 1 + (labels.size() - 1) / MOST_LABELS) {
            labelBelow(i + 0.5, Html.escape(labels.get(i)));
        }
    }

    /** The least of 1, 2 or 5 times a power of ten that is no less than {@code wanted}. */
    static double roundStep(double wanted) {
        double unit = Math.pow(10, Math.floor(Math.log10(Math.max(wanted, 0.001))));
        return unit * (wanted <= unit ? 1 : wanted <= 2 * unit ? 2 : wanted <= 5 * unit ? 5 : 10);
    }

    /** {@code tip} is HTML. */
    void bar(double from, double to, double bottom, double height, String colour, String tip) {
        add(
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"><title>%s</title></rect>",
                x(from), y(bottom + height), x(to) - x(from), y(bottom) - y(bottom + height), colour, tip);
    }

    /** The values lie at even steps from 0 to {@code until}. */
    void line(List<Double> values, double until, String colour) {
        add("<polyline stroke=\"%s\" points=\"", colour);
        for (int i = 0; i < values.size(); i++) {
            svg.append(point(until * i / (values.size() - 1), values.get(i)));
        }
        svg.append("\"/>");
    }

    /** One team's win rate at each label, within the band of its interval. */
    void rates(List<Summary.Team> teams, String colour) {
        StringBuilder line = new StringBuilder();
        StringBuilder band = new StringBuilder();
        for (int i = 0; i < teams.size(); i++) {
            Summary.Team team = teams.get(i);
            line.append(point(i + 0.5, team.winRate()));
            band.append(point(i + 0.5, team.interval().high()))
                    .insert(0, point(i + 0.5, team.interval().low()));
            add(
                    "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"4\" fill=\"%s\"><title>%s</title></circle>",
                    x(i + 0.5), y(team.winRate()), colour, Figures.percent(team.winRate()));
        }
        add("<polygon class=\"band\" fill=\"%s\" points=\"%s\"/>", colour, band);
        add("<polyline stroke=\"%s\" points=\"%s\"/>", colour, line);
    }

    String toSvg() {
        return svg + "</svg>";
    }

    private void gridLine(double at, String label) {
        add("<path class=\"grid\" d=\"M%d %.1fH%d\"/>", LEFT, y(at), WIDTH - RIGHT);
        add("<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>", LEFT - 8, y(at) + 4, label);
    }

    private void labelBelow(double at, String label) {
        add("<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%s</text>", x(at), HEIGHT - 8, label);
    }

    private String point(double across, double up) {
        return String.format(Locale.ROOT, "%.1f,%.1f ", x(across), y(up));
    }

    private double x(double value) {
        return LEFT + (WIDTH - LEFT - RIGHT) * value / right;
    }

    private double y(double value) {
        return HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * value / top;
    }

    private static String label(double value) {
        return Types.spell(Math.round(value * 1000) / 1000.0);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is Error Prone's own, and not on the class path.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values));
    }
}
