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
            add("<path class=\"grid\" d=\"M%d %.1fH%d\"/>", LEFT, y(i * up), WIDTH - RIGHT);
            add("<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>", LEFT - 8, y(i * up) + 4, label(i * up));
        }
        for (int i = 0; i <= Math.round(right / across); i++) {
            add(
                    "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%s s</text>",
                    x(i * across), HEIGHT - 8, label(i * across));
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
            add("%.1f,%.1f ", x(until * i / (values.size() - 1)), y(values.get(i)));
        }
        svg.append("\"/>");
    }

    String toSvg() {
        return svg + "</svg>";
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
