package dev.throng.bench;

import java.util.Arrays;

/** Reads quantiles by the nearest rank. */
public final class Quantiles {
    private Quantiles() {}

    public static double at(double quantile, double[] values) {
        return Arrays.stream(values).sorted().toArray()[Math.max(0, (int) Math.ceil(quantile * values.length) - 1)];
    }

    public static double median(double[] values) {
        return at(0.5, values);
    }
}
